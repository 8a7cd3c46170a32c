"""What a finished build tells the person at the printer."""

from collections.abc import Iterable, Iterator, Sequence

from printkit.bind.book import Book, BoundPage
from printkit.bind.files import print_files
from printkit.pipeline.extra_files import ExtraFile
from printkit.pipeline.job import Job
from printkit.plan.print_guide import page_ranges, sheets_to_load
from printkit.wording import counted


def summary(
    job: Job, book: Book, files: Sequence[str], extra_files: Sequence[ExtraFile]
) -> Iterator[str]:
    pages, options = book.pages, job.options
    yield f"Wrote {job.folder / files[0]}: {counted(len(pages), 'page')}."
    for print_file, its_pages in print_files(book).items():
        if (name := f"{print_file}.pdf") in files:
            yield f"  {name:<15}{_stock(its_pages)}"
    if drawings := sum(name.endswith(".svg") for name in files):
        yield f"  {counted(drawings, 'SVG file')} for a cutting machine"
    if extra_files:
        yield "Beside it:"
        width = max(len(each.name) for each in extra_files) + 2
        yield from (f"  {each.name:<{width}}{each.purpose}" for each in extra_files)
    if not (options.extras or options.quick or options.only or options.own):
        yield "Add --extras for large posters, fillable forms and a reading edition of the rules."
    if options.quick and not options.only:
        yield "This is the quick pack. Build without --quick for all the rest."
    if two_sided := [page.number for page in pages if page.sheet.sides == 2]:
        numbers = page_ranges(two_sided)
        yield f"Pages {numbers} are two-sided: print on both sides, flipping on the short edge."
    yield f"Load {_stock(pages)}. Print at 100%, never “fit to page”."


def _stock(pages: Iterable[BoundPage]) -> str:
    needed = sheets_to_load(page.sheet for page in pages)
    return " and ".join(f"{counted(count, 'sheet')} of {stock}" for stock, count in needed.items())

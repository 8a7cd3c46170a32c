"""What a finished build tells the person at the printer."""

from collections.abc import Iterable, Iterator

from printkit.bind.book import BoundPage
from printkit.bind.files import print_files
from printkit.options import Options
from printkit.pipeline.build import Built
from printkit.plan.print_guide import page_ranges, sheets_to_load
from printkit.wording import counted


def summary(built: Built, options: Options) -> Iterator[str]:
    pages = built.book.pages
    yield f"Wrote {built.folder / built.files[-1]}: {counted(len(pages), 'page')}."
    for print_file, its_pages in print_files(built.book).items():
        if (name := f"{print_file}.pdf") in built.files:
            yield f"  {name:<15}{_stock(its_pages)}"
    if drawings := sum(name.endswith(".svg") for name in built.files):
        yield f"  {counted(drawings, 'SVG file')} for a cutting machine"
    if built.extra_files:
        yield "Beside it:"
        width = max(len(each.name) for each in built.extra_files) + 2
        yield from (f"  {each.name:<{width}}{each.purpose}" for each in built.extra_files)
    if not (options.extras or options.quick or options.only):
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

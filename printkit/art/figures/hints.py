"""What the words of a name or a Concept suggest about a look. Outfits list their own words."""

# field: {value: words}
HINTS = {
    "features": {
        "feminine": """woman girl lady mother mum mom grandmother granny grandma aunt sister widow
            daughter wife bride bridesmaid nun actress waitress heiress schoolgirl policewoman
            firewoman businesswoman mrs ms miss queen matron
            abby agnes aisha alice amara amy ana angela anna anne barbara beth betty carla carmen
            carol chloe claire daisy dana diana doris dot edith elena elizabeth ella ellen ellie
            emily emma eva eve fatima fiona freya gloria grace hannah helen holly imani ines ingrid
            irene iris isabel ivy jane janet jen jenny jess jessica joan josie joy judy julia julie
            june karen kate katie keiko laura layla leila lily linda lisa liz lola lucy mabel maggie
            margaret maria marie martha mary maya meg megan mei mia molly nadia nancy naomi nina
            nora olga olivia peggy penny priya rachel rita rosa rose ruby ruth sally sara sarah
            sofia sophie sue susan tara tess vera wendy yasmin yuki zara zoe zoey""",
        "masculine": """man boy guy gentleman father dad grandfather grandad grandpa uncle brother
            widower son husband monk schoolboy policeman fireman businessman salesman fisherman
            handyman foreman conman binman guardsman mr sir king bearded
            aaron adam ahmed alan albert andrew andy anthony arthur ben bill bob brian bruce carl
            carlos charles colin dan daniel dave david dennis derek diego dmitri don doug earl ed
            eddie edward eric felix francis frank fred gary george gordon greg gus hank harold harry
            hassan hector henry hugo ian ivan jack jacob jake jamal james jason jeff jim joe john
            jorge jose joseph josh juan karl keith ken kenji kevin kwame larry leo liam louis luis
            luke marco marcus mark martin matt michael mike mohammed ned neil nick noah oliver omar
            oscar otis owen patrick paul pete peter phil raj ray richard rick rob robert roger ron
            roy ryan scott sean simon stan steve ted thomas tim tom tony victor vince walt walter
            wayne william""",
    },
    "age": {
        "child": "kid child schoolboy schoolgirl orphan",
        "young": "young boy girl student teen teenager intern "
        "rookie trainee apprentice skater cheerleader",
        "middle-aged": "veteran dad mum mom manager professor foreman sergeant matron",
        "old": "old retired elderly pensioner ancient grandmother grandfather granny grandma "
        "grandad grandpa widow widower",
    },
    "build": {
        "athletic": "athlete athletic boxer jock bodybuilder marine firefighter quarterback",
        "heavy": "big fat huge heavy large portly",
        "stocky": "burly stocky bouncer wrestler butcher",
        "slight": "skinny thin small tiny wiry slight jockey",
        "tall": "tall lanky towering",
        "stooped": "frail stooped ancient",
    },
    "expression": {
        "scowling": "surly grumpy bitter cranky gruff stern grizzled cynical sullen",
        "fierce": "angry furious fierce vengeful violent ruthless",
        "afraid": "scared terrified cowardly panicky frightened",
        "worried": "nervous anxious worried timid paranoid jumpy shy",
        "tired": "tired weary exhausted sleepless jaded overworked burnt drunk",
        "smiling": "cheerful kind kindly friendly gentle optimistic hopeful",
        "grinning": "reckless manic cocky wild gleeful",
        "smirking": "smug sly sarcastic charming slick wisecracking",
        "calm": "calm unflappable stoic quiet serene",
        "determined": "determined stubborn tough brave dogged",
    },
    "hair": {"bald": "bald", "mohawk": "punk", "long": "hippie", "buzz": "marine skinhead"},
    "facial_hair": {"beard": "bearded lumberjack hermit", "stubble": "grizzled unshaven"},
    "glasses": {"round": "librarian professor bookish", "square": "nerd nerdy accountant"},
    "headwear": {"brimmed-hat": "cowboy cowgirl sheriff"},
}

"""What a Survivor is rolled from. A Goal is one sentence, so any house rule allows it."""

from printkit.fields import separated

NAMES = separated(
    """Agnes, Ahmed, Aisha, Amara, Arthur, Carlos, Carmen, Colin, Derek, Diego, Dmitri, Edith,
    Fatima, Felix, Freya, Gloria, Gus, Hassan, Hector, Imani, Ines, Ingrid, Jamal, Keiko, Kenji,
    Kwame, Layla, Mabel, Marco, Mei, Nadia, Ned, Olga, Omar, Otis, Peggy, Raj, Rita, Stan, Yasmin"""
)
ADJECTIVES = separated(
    """Anxious, Bitter, Bookish, Burly, Charming, Cheerful, Cocky, Cynical, Dogged, Gentle, Gruff,
    Jumpy, Lanky, Overworked, Reckless, Retired, Sarcastic, Sleepless, Smug, Stoic, Stubborn,
    Trainee, Unflappable, Wiry"""
)
JOBS = separated(
    """Accountant, Barista, Biker, Builder, Bus Driver, Butcher, Chef, Courier, Detective, Doctor,
    Farmer, Firefighter, Librarian, Mechanic, Nurse, Paramedic, Plumber, Police Officer, Priest,
    Reporter, Scientist, Security Guard, Soldier, Teacher"""
)
GOALS = (
    "Get home and let the dog out, whatever is in the way.",
    "Deliver the sealed envelope that a dying stranger handed me.",
    "Find my sister, who last rang from a supermarket roof.",
    "Make sure that the youngest of us gets the first seat out.",
    "Find out who gave the order to close the bridge.",
    "Bury my neighbour properly, as I promised.",
    "Keep the others from learning that I left a door unlocked.",
    "Bring one Infected out alive, so that somebody can study it.",
    "Leave a warning on every wall for those who come after.",
    "Get the bag of money out, and never say what is in it.",
    "Cook one hot meal for everyone, sitting down, at a table.",
    "Burn the place where I used to work.",
    "Find insulin for a stranger who is still answering the radio.",
    "Save the life of someone who cannot stand me.",
    "Write down the name of everyone we lose, and hand in the list.",
    "Hear my daughter's last voicemail, which needs a working phone.",
)
QUOTES = (
    "I was meant to be off today.",
    "It is probably just the pipes.",
    "I counted us. Then I counted again, and I liked the first one better.",
    "After you. No, I insist.",
    "That was my good coat.",
    "I have a plan, but you will want to sit down.",
    "We shut doors in this family.",
    "I know a short cut. I know a long cut as well.",
    "Somebody is going to have to clean this up.",
    "If I stop talking, check on me.",
    "I would like that in writing.",
    "Is that yours? The blood, I mean.",
)
MANNERS = (
    "Whispers even when it is safe.",
    "Hums while reloading.",
    "Apologises to the Infected.",
    "Speaks slowly, and never twice.",
    "Laughs at the wrong moments.",
    "Reads every sign aloud.",
    "Calls everyone by their surname.",
    "Is always eating something.",
)
PASTS = (
    "Slept through the first two days.",
    "Still carries the keys to a house that burned down.",
    "Has been with two other groups, and does not discuss them.",
    "Was only in town for a wedding.",
    "Spent the first week in a lift.",
    "Gave up a seat on the last bus out.",
    "Saw it coming, and told everyone so.",
    "Had handed in their notice that morning.",
)

"""The real animals. The rulebook has the same words."""

from games.aussie_chess.rules.animals import Kind
from games.kit.text import Text, msg

BIOGRAPHIES: dict[Kind, Text] = {
    "platypus": msg(
        "A real platypus is a mammal that lays eggs, and lives in the streams of eastern Australia. "
        "It dives with its eyes shut, and finds food by sensing electricity with its bill."
    ),
    "devil": msg(
        "A real Tasmanian devil is the size of a small dog, and screeches over its dinner. "
        "It is born about as small as a grain of rice."
    ),
    "dingo": msg(
        "Real dingoes came to Australia from Asia over 3,000 years ago, long before any European did. "
        "They seldom bark, and howl to find each other from far away."
    ),
    "monitor": msg(
        "A real monitor lizard smells the air by flicking out its forked tongue. "
        "Australia's largest, the perentie, lives in the desert and can grow longer than a bed."
    ),
    "python": msg(
        "A real python has no venom, and squeezes its prey instead. "
        "A mother carpet python curls round her eggs, and shivers to keep them warm."
    ),
    "kangaroo": msg(
        "The red kangaroo of Australia's dry inland is the largest marsupial alive. "
        "When a real kangaroo walks slowly, it pushes with its tail like a fifth leg."
    ),
    "cassowary": msg(
        "A real cassowary is a shy rainforest bird that cannot fly, but kicks hard if it is cornered. "
        "Its eggs are green, and it is the father who sits on them."
    ),
    "crocodile": msg(
        "The saltwater crocodile is the largest reptile alive. "
        "The warmth of a real crocodile's nest decides whether its babies are male or female."
    ),
}

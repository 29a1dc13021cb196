"""The words of the one-page rules card, for two players."""

from cribtutor.rules.notation import parse_hand

EXAMPLE = parse_hand("4C 5D 6S JH 5H")

SECTIONS: dict[str, tuple[tuple[str, str], ...]] = {
    "A round": (
        ("Goal", "Be first to 121. The game stops the moment a peg gets there."),
        ("Cards", "An ace is 1 and always low. Jacks, queens and kings count 10."),
        ("Deal", "Six cards each. Players take turns to deal, and the non-dealer is pone."),
        ("Crib", "Each player throws two cards face down. They are the dealer’s extra hand."),
        ("Starter", "Pone cuts and the dealer turns it up. A jack is his heels: 2 to the dealer."),
        ("Play", "Pone leads. Take turns laying a card and saying the total, up to 31."),
        ("Go", "Say go if no card fits. When nobody can play, start again from 0."),
        ("Show", "Count with the starter: pone’s hand, the dealer’s hand, then the crib."),
    ),
    "Points in the play": (
        ("15 or 31", "2 for making the total exactly 15, or exactly 31."),
        ("Pairs", "2 for a pair, 6 for three of a kind and 12 for four, laid one after another."),
        ("Runs", "1 a card when the last three or more cards make a run, in any order."),
        ("Go, last card", "1 for the last card of a series, unless it made 31."),
    ),
    "Points in the show": (
        ("Fifteens", "2 for each different set of cards that adds up to 15."),
        ("Pairs", "2 for each pair. Three of a kind is three pairs, and four of a kind is six."),
        ("Runs", "1 a card for each longest run of three or more ranks in a row."),
        ("Flush", "4 if the held cards share a suit, 5 with the starter. A crib needs all five."),
        ("Nobs", "1 for holding the jack of the starter’s suit."),
    ),
}

"""Games won with real keys and no help, so that they rank."""

ARROWS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}


def win_fifteen(app):
    """Solves the fresh deal that is showing. Returns the milliseconds that it took."""
    app.key("Up", "Down")  # at least one moves a tile, and so saves the deal
    app.wait_for_save("fifteen", status="playing")
    deal = app.cli("convert", app.save_path("fifteen"))[0]
    if "0" in deal["rows"][-1].split():
        app.key("Up")
    moves = app.cli("solve", "fifteen", "-", input="\n".join(deal["rows"]))[0]["moves"]
    app.key(*(ARROWS[move] for move in moves))
    return app.wait_for_save("fifteen", status="won", assisted=False)["milliseconds"]

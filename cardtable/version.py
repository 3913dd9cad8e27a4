"""How desktops and installers know the program."""

__version__ = "2.0.0"
APP_ID = "org.cardtable.CardTable"

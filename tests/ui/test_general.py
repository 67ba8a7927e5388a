#!/usr/bin/python3
"""What players expect of every game."""

import re
import signal
import time

import harness
from harness import usage

PUZZLES = ("mines", "fifteen", "link")
GAMES = (*PUZZLES, "snake")

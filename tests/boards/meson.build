# These parts of the board are plain arithmetic, so they need no display.
boards_dir = '../../src/ui/boards'

rule_tests += {
  'boards/geometry': files('test-geometry.c', boards_dir / 'board-geometry.c'),
  'boards/stroke': files('test-stroke.c', boards_dir / 'board-stroke.c'),
}

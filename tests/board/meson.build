# These parts of the board are plain arithmetic, so they need no display.
board_dir = '../../src/ui/board'

rule_tests += {
  'board/geometry': files('test-geometry.c', board_dir / 'geometry.c'),
  'board/stroke': files('test-stroke.c', board_dir / 'stroke.c'),
}

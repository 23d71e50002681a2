base: &base {diagonals: true}
puzzles:
  - id: 1
    grid: [[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]
    rules: *base
  - {id: 2, puzzle: "1.....2..3.....4", variant: anti-king}

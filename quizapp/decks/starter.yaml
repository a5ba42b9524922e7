# One example of each kind of card. Keep what you need and write your own.
# "quizapp check" finds faults, and "quizapp preview --watch" redraws a card as you save it.
title: TITLE
description: Speed, distance and time.
lesson: |
  A lesson is Markdown, shown before the first card. Maths goes between dollar signs:

  $$v = \frac{d}{t}$$

cards:
  # A flashcard. The learner reveals the back and rates their own recall.
  - front: Velocity
    back: Speed together with a direction.
    reverse: true # also ask from back to front

  # Typed words. Case, spacing and a leading "the" do not matter.
  - question: The rate at which velocity changes is called _____.
    answer: [acceleration]
    hint: It is measured in m/s².

  # Blanks. Each makes a card; | adds an accepted answer and :: a hint.
  - cloze: Average speed is <<distance|length>> divided by <<time::what a clock measures>>.

  # Multiple choice, shuffled each time. Several answers make it "select all".
  - question: Which of these is a unit of speed?
    answer: The knot
    distractors:
      - The light year
      - The newton

  # A formula. Any equivalent one is right.
  - question: From rest, at a steady acceleration $a$, how far do you go in time $t$?
    formula: a t^2 / 2
    tests: # "quizapp check" confirms these verdicts
      right: [0.5*a*t*t]
      wrong: [a t^2]

  # A problem, with fresh numbers at every review.
  - id: average-speed # an id keeps learners' history through any edit
    given:
      d: integer(120, 900)
      t: integer(12, 60)
    require: d / t < 30 # redrawn until this holds
    question: A cyclist covers <<d>> m in <<t>> s. What is the average speed?
    number: d / t
    unit: m/s
    mistakes:
      - name: multiplied instead of dividing # statistics count mistakes by name
        number: d * t
        say: Speed is distance *per* second, so divide.
    solution: $$v = \frac{<<d>>}{<<t>>} = <<answer>>$$

  # A problem in steps, with a plot. A slip in one step is carried into the next.
  - id: braking
    given:
      v: integer(10, 30)
      a: choice(2, 4, 5)
    question: A car at <<v>> m/s brakes at <<a>> m/s².
    parts:
      - name: T
        question: How long does it take to stop?
        number: v / a
        unit: s
      - name: D
        question: How far does it go in that time?
        number: v * T / 2
        unit: m
    plot:
      x: t
      from: 0
      to: T
      curves:
        speed: v - a * t

name: bayes-rule
title: Bayes' rule and base rates
description: Weigh new evidence without forgetting how rare the cause is.
tags: [bayes]

lesson: |
  One person in 100 has a disease. A test catches 90% of cases and wrongly flags
  5% of healthy people. You test positive. How worried should you be?

  ## Count people

  Picture 10,000 people taking the test.

  - 100 are ill, and **90** of them test positive.
  - 9,900 are healthy, and **495** of them test positive.

  You are one of 585 positives, of whom 90 are ill: about 15%. The test is good,
  but a small share of a large group outnumbers a large share of a small one.
  The 1 in 100 is the **base rate**, and it is the number people forget.

  ## The rule

  For a hypothesis $H$ and evidence $E$, that count was **Bayes' rule**:

  $$P(H \mid E) = \frac{P(E \mid H) \, P(H)}{P(E)}$$

  $P(H)$ is the **prior**, $P(E \mid H)$ the **likelihood** and $P(H \mid E)$ the
  **posterior**. The denominator adds up every way the evidence could arise:
  true positives and false ones.

  A test's **sensitivity** is the share of the ill that it flags, here 90%. Its
  **specificity** is the share of the healthy that it clears, here 95%.

  ## The quick way

  Work in odds, and the denominator cancels:

  $$\text{posterior odds} = \text{prior odds} \times \text{likelihood ratio}$$

  A positive is 0.90 / 0.05 = 18 times as likely if you are ill. So odds of 1 to
  99 become 18 to 99, which is the same 15%. A second positive, if the two tests
  err independently, multiplies by 18 again: 324 to 99, or 77%.

cards:
  - id: conditioning
    tags: [conditioning]
    front: In plain words, what is the probability of A given B?
    back: Keep only the cases where B happens. It is the share of those in which A happens too.

  - id: conditional-from-counts
    tags: [conditioning]
    given:
      both: integer(8, 30)
      phone: both + integer(40, 120)
      buyers: both + integer(10, 35)
      visitors: 100 * integer(3, 6)
    question: >-
      Of <<visitors>> visitors, <<phone>> used a phone and <<buyers>> bought
      something; <<both>> did both. What is the probability that a visitor bought
      something, given that they used a phone?
    number: both / phone
    mistakes:
      - name: conditional reversed
        number: both / buyers
        say: That is the chance of a phone given a purchase.
      - name: joint for conditional
        number: both / visitors
        say: That is the chance of both. Look only at the phone users.
    hint: Which visitors are left once you know the condition holds?
    solution: |
      $$\frac{\text{phone and bought}}{\text{phone}} = \frac{<<both>>}{<<phone>>} = <<answer>>$$

  - id: bayes-rule-stated
    tags: [rule]
    front: State Bayes' rule for a hypothesis $H$ and evidence $E$. Why is it true?
    back: |
      $$P(H \mid E) = \frac{P(E \mid H) \, P(H)}{P(E)}$$

      Multiply by $P(E)$, and each side is the chance that $H$ and $E$ both hold.

  - id: names-of-the-parts
    tags: [rule]
    cloze: >-
      In Bayes' rule for a hypothesis $H$ and evidence $E$, $P(H)$ is the
      <<prior|prior probability>>, $P(E \mid H)$ is the <<likelihood>> and
      $P(H \mid E)$ is the <<posterior|posterior probability>>.

  - id: sensitivity
    tags: [testing]
    question: The share of people with a disease whom a test flags is the test's _____.
    answer: [sensitivity, true positive rate, recall, TPR, hit rate]
    mistakes:
      - name: sensitivity and specificity swapped
        answer: specificity
        say: Specificity is about the healthy, and how many of them the test clears.
    hint: It says how readily the test reacts to a real case.
    tests:
      right: [Sensitivity, true-positive rate, recall]
      wrong: [specificity, precision]

  - id: specificity
    tags: [testing]
    question: The share of healthy people whom a test clears is the test's _____.
    answer: [specificity, true negative rate, TNR, selectivity]
    mistakes:
      - name: sensitivity and specificity swapped
        answer: sensitivity
        say: Sensitivity is about the ill, and how many of them the test flags.
    hint: It says how well the test reacts to this disease and to nothing else.
    tests:
      right: [Specificity, the true negative rate]
      wrong: [sensitivity, accuracy]

  - id: total-probability
    tags: [rule]
    given:
      share: choice(10, 20, 30, 40)
      old: integer(5, 12)
      new: integer(1, 3)
    question: >-
      An old machine makes <<share>>% of your parts, and <<old>>% of those are
      faulty. A new one makes the rest, with <<new>>% faulty. What percentage of
      all parts is faulty?
    number: (share * old + (100 - share) * new) / 100
    unit: "%"
    mistakes:
      - name: base rate left out
        number: (old + new) / 2
        say: A plain average would be right only if the machines made equal shares.
    hint: Picture 1,000 parts and follow each machine's share.
    solution: |
      Weight each fault rate by the machine's share of the parts.

      $$<<share / 100>> \times <<old>> + <<1 - share / 100>> \times <<new>> = <<(share * old + (100 - share) * new) / 100>>$$

  - id: positive-test
    tags: [testing, base-rates]
    given:
      base: integer(2, 6)
      hit: choice(80, 85, 90, 95)
      alarm: integer(4, 10)
      found: base * hit
      false_alarms: (100 - base) * alarm
    question: >-
      A disease affects <<base>>% of those screened. The test flags <<hit>>% of
      the ill and <<alarm>>% of the healthy. What is the probability that someone
      who is flagged is ill?
    number: found / (found + false_alarms)
    mistakes:
      - name: conditional reversed
        number: hit / 100
        say: That is the chance of a flag given illness. You need the reverse.
      - name: base rate left out
        number: hit / (hit + alarm)
        say: That would be right if half of those screened were ill.
      - name: odds for probability
        number: found / false_alarms
        say: Those are the odds. Divide by all the flagged, ill or not.
    hint: Picture 10,000 people. How many of the ill and of the healthy get flagged?
    solution: |
      Among 10,000 people, <<100 * base>> are ill and <<found>> of them are
      flagged. So are <<false_alarms>> of the <<10000 - 100 * base>> who are
      healthy.

      $$\frac{<<found>>}{<<found>> + <<false_alarms>>} = <<answer>>$$
    plot:
      x: prevalence
      from: 0
      to: 0.3
      curves:
        P(ill | flagged): prevalence * hit / (prevalence * hit + (1 - prevalence) * alarm)
      marks:
        base rate: base / 100

  - id: why-most-positives-are-false
    tags: [base-rates]
    front: How can most of an accurate test's positives be false?
    back: >-
      When the condition is rare, the healthy vastly outnumber the ill. Even a
      small false-positive rate among them yields more alarms than all the true
      cases do.

  - id: positive-predictive-formula
    tags: [testing]
    question: >-
      A disease has base rate $p$. A test flags a share $s$ of the ill and a share
      $f$ of the healthy. The probability of disease after a flag is _____.
    formula: s * p / (s * p + f * (1 - p))
    variables: {p: [0, 1], s: [0, 1], f: [0, 1]}
    mistakes:
      - name: base rate left out
        formula: s / (s + f)
        say: Weight each rate by the size of its group.
      - name: odds for probability
        formula: s * p / (f * (1 - p))
        say: Those are the odds. Divide by all the flagged, ill or not.
    hint: What share of all the flags are true ones?
    tests:
      right: ["ps/(ps + (1-p)f)", "1/(1 + f(1-p)/(s p))"]
      wrong: ["sp/(sp + f)", "sp"]

  - id: screening-or-clinic
    tags: [base-rates]
    question: >-
      A test moves from a specialist clinic to mass screening, where the disease
      is far rarer. Its error rates stay the same. Which probability falls?
    answer: That someone who tests positive is ill
    distractors:
      - That someone who is ill tests positive
      - That someone who is healthy tests negative
      - That someone who tests negative is healthy
    solution: The same share of a much larger healthy group now swamps the true positives.

  - id: negative-test
    tags: [testing]
    given:
      base: choice(20, 30, 40, 60)
      sensitivity: choice(70, 75, 80, 85)
      specificity: choice(90, 95, 98)
      missed: base * (100 - sensitivity)
      cleared: (100 - base) * specificity
    question: >-
      Given the symptoms, a doctor puts the chance of flu at <<base>>%. A test
      with sensitivity <<sensitivity>>% and specificity <<specificity>>% comes
      back negative. What is the probability of flu now?
    number: missed / (missed + cleared)
    mistakes:
      - name: conditional reversed
        number: 1 - sensitivity / 100
        say: That is the chance of a negative given flu. You need the reverse.
      - name: complement
        number: cleared / (missed + cleared)
        say: That is the chance that it is not flu.
    hint: Picture 10,000 such patients. Who among them tests negative?
    solution: |
      Among 10,000 such patients, the test misses <<missed>> of the <<100 * base>>
      with flu, and rightly clears <<cleared>> of the others.

      $$\frac{<<missed>>}{<<missed>> + <<cleared>>} = <<answer>>$$

  - id: prosecutors-fallacy
    tags: [base-rates]
    front: >-
      "Only one innocent person in a million would match this sample, so the
      chance that the accused is innocent is one in a million." What is wrong?
    back: >-
      It swaps the chance of a match given innocence for the chance of innocence
      given a match. Among ten million possible suspects, about ten innocent
      people match too.

  - id: odds-to-probability
    tags: [odds]
    question: If the odds in favour of an event are $r$ to 1, its probability is _____.
    formula: r / (r + 1)
    variables: [r]
    mistakes:
      - name: complement
        formula: 1 / (r + 1)
        say: That is the chance that it does not happen.
    hint: Count the cases for it, and the cases in all.
    tests:
      right: ["r/(1+r)", "1 - 1/(1+r)"]
      wrong: ["1/r", "r/(1-r)"]

  - id: odds-form
    tags: [odds]
    question: Posterior odds are prior odds times the _____.
    answer: [likelihood ratio, Bayes factor, Bayes' factor, LR, ratio of likelihoods]
    mistakes:
      - name: likelihood for its ratio
        answer: likelihood
        say: One likelihood is not enough. Odds compare two hypotheses.
    hint: It compares how well the two hypotheses predict the evidence.
    tests:
      right: [likelihood-ratio, the Bayes factor]
      wrong: [likelihood, base rate]

  - id: update-the-odds
    tags: [odds]
    given:
      against: choice(3, 4, 9, 19)
      spam: choice(30, 40, 60)
      real: choice(2, 4, 5)
    question: >-
      One email in <<against + 1>> is spam. The word "winner" appears in <<spam>>%
      of spam and <<real>>% of other mail. A new email contains it.
    parts:
      - name: ratio
        question: What is the likelihood ratio in favour of spam?
        number: spam / real
        hint: Compare how often each kind of mail would show this evidence.
        solution: |
          $$\frac{<<spam / 100>>}{<<real / 100>>} = <<answer>>$$
      - name: odds
        question: What are the posterior odds of spam, as a single number?
        number: ratio / against
        mistakes:
          - name: probability for odds
            number: ratio / (against + 1)
            say: One in <<against + 1>> is odds of 1 to <<against>>.
        hint: Turn the base rate into odds first.
        solution: |
          $$\frac{1}{<<against>>} \times <<spam / real>> = <<answer>>$$
      - name: chance
        question: What is the probability that it is spam?
        number: odds / (1 + odds)
        hint: Odds compare the cases for with those against. A probability uses all of them.
        solution: |
          The odds are <<spam / real>> to <<against>>.

          $$\frac{<<spam / real>>}{<<spam / real>> + <<against>>} = <<answer>>$$

  - id: useless-evidence
    tags: [odds]
    question: Which likelihood ratio leaves your belief exactly where it was?
    answer: "1"
    distractors: ["0", "0.5", It depends on the prior]
    solution: Evidence that is equally likely under both hypotheses favours neither.

  - id: two-positive-tests
    tags: [odds, testing]
    given:
      one_in: choice(100, 200, 500, 1000)
      hit: choice(80, 90, 96)
      alarm: choice(4, 5, 8, 10)
      ratio: hit / alarm
    question: >-
      One payment in <<one_in>> is fraud. Two checks each flag <<hit>>% of frauds
      and <<alarm>>% of honest payments, independently within each group. Both
      flag a payment. What is the probability that it is fraud?
    number: ratio^2 / (ratio^2 + one_in - 1)
    mistakes:
      - name: evidence left out
        number: ratio / (ratio + one_in - 1)
        say: That is after one flag. Update again for the second.
      - name: ratios added
        number: 2 * ratio / (2 * ratio + one_in - 1)
        say: Likelihood ratios multiply. Only their logs add.
    hint: The posterior after one flag is the prior for the next.
    solution: |
      Each flag multiplies the odds by $<<hit>>/<<alarm>> = <<ratio>>$, so 1 to
      <<one_in - 1>> becomes <<ratio^2>> to <<one_in - 1>>.

      $$\frac{<<ratio^2>>}{<<ratio^2>> + <<one_in - 1>>} = <<answer>>$$

  - id: when-ratios-multiply
    tags: [odds]
    front: When may you multiply the likelihood ratios of two pieces of evidence?
    back: >-
      When they are independent under each hypothesis. If whatever fooled a test
      once will fool it again, a repeat tells you less than the product claims.

  - id: zero-prior
    tags: [rule]
    front: What can evidence do to a hypothesis whose prior probability is 0?
    back: >-
      Nothing. Bayes' rule multiplies the prior, so 0 stays 0. Give a little
      probability to anything you might one day be persuaded of.

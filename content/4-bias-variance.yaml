name: bias-variance
title: Bias and variance
description: Two ways for an estimate to miss, and how to trade them off.
tags: [bias-variance]

lesson: |
  You get one sample and one estimate. To judge the *method*, imagine drawing
  the sample again and again. The estimates form a cloud around the truth
  $\theta$, and the cloud can be wrong in two ways.

  ## Off centre, or spread out

  **Bias** is how far the cloud's centre is from the truth: the average estimate
  minus $\theta$. **Variance** is how widely the estimates scatter around their
  own centre. The square root of that variance is the **standard error**.

  The **mean squared error** (MSE) counts both:

  $$\text{MSE} = \text{bias}^2 + \text{variance}$$

  The mean of $n$ independent draws is unbiased, with standard error
  $\sigma / \sqrt{n}$. Four times the data halves it. More data will not mend a
  biased survey, though: you only grow surer of the wrong number.

  ## A little bias can pay

  Suppose the truth is 2, and your unbiased estimate has variance 4. Its MSE is
  4. Now halve every estimate. The bias is −1 and the variance drops to 1, so
  the MSE is 2. Had the truth been 10, the same trick would have raised it to 26.

  This is **shrinkage**. Priors and ridge penalties both do it, and it pays when
  the data are noisy and you shrink toward somewhere sensible.

  ## Prediction

  A model's expected squared error on new data has a third part, the **noise**
  that no model can predict. A model that is too stiff **underfits**: high bias,
  with poor results even on its training data. One that is too flexible
  **overfits**: high variance, with fine training results that do not carry
  over. Only data it has not seen can show you where the balance lies.

cards:
  - id: bias-defined
    tags: [bias]
    front: What does it mean for an estimator to be unbiased?
    back: >-
      Over repeated samples, its estimates average out to the true value. Any one
      of them may still be far off.

  - id: standard-error-named
    tags: [variance]
    question: The standard deviation of an estimator over repeated samples is called its _____.
    answer: [standard error, SE, se, std error, standard error of the estimate]
    hint: It is the figure that often follows a ± sign.
    tests:
      right: [Standard error, the standard error]
      wrong: [variance, bias]

  - id: standard-error-of-a-mean
    tags: [variance]
    given:
      sigma: integer(6, 30)
      n: integer(10, 80)
    question: >-
      Individual scores have standard deviation <<sigma>>. What is the standard
      error of the mean of <<n>> independent scores?
    number: sigma / sqrt(n)
    mistakes:
      - name: n for its root
        number: sigma / n
        say: The *variance* is divided by $n$, so the standard deviation is divided by $\sqrt{n}$.
      - name: variance for sd
        number: sigma^2 / n
        say: That is the mean's variance. Take its square root.
    hint: Variances of independent scores add. What does averaging do to the total?
    solution: |
      $$\frac{\sigma}{\sqrt{n}} = \frac{<<sigma>>}{\sqrt{<<n>>}} = <<answer>>$$
    plot:
      x: error
      from: -2 * sigma
      to: 2 * sigma
      curves:
        one score: normal_pdf(error, 0, sigma)
        the mean: normal_pdf(error, 0, sigma / sqrt(n))
      marks:
        standard error: sigma / sqrt(n)

  - id: more-data-for-less-error
    tags: [variance]
    given:
      n: 10 * integer(2, 12)
      target: choice(0.2, 0.5, 1.5, 2)
      now: target * integer(2, 5)
    question: >-
      The mean of <<n>> independent readings has standard error <<now>>. How many
      readings in all would bring that down to <<target>>?
    number: n * (now / target)^2
    mistakes:
      - name: n for its root
        number: n * now / target
        say: The error falls only with $\sqrt{n}$, so square the factor.
    hint: By what factor must the error fall, and how does it depend on the sample size?
    solution: |
      $$<<n>> \times \left(\frac{<<now>>}{<<target>>}\right)^2 = <<answer>>$$
    plot:
      x: readings
      from: n
      to: 1.5 * n * (now / target)^2
      curves:
        standard error: now * sqrt(n / readings)
      marks:
        needed: n * (now / target)^2

  - id: more-data-and-bias
    tags: [bias]
    question: >-
      A poll of all voters reaches only people with landlines. What does calling
      ten times as many of them do?
    answer: It lowers the variance and leaves the bias
    distractors:
      - It lowers the bias and leaves the variance
      - It lowers both
      - It lowers neither
    solution: You learn more and more precisely what people with landlines think.

  - id: mse-formula
    tags: [mse]
    question: An estimator has bias $b$ and standard error $s$. Its mean squared error is _____.
    formula: b^2 + s^2
    variables: [b, s]
    mistakes:
      - name: bias not squared
        formula: b + s^2
        say: The bias must be squared too, or a negative one would help.
      - name: sd for variance
        formula: b^2 + s
        say: The variance is the standard error squared.
    hint: Every term must be in squared units.
    tests:
      right: ["s^2 + b^2", "b² + s²"]
      wrong: ["(b+s)^2", "b + s"]

  - id: mse-of-a-sensor
    tags: [mse]
    given:
      offset: decimal(0.4, 0.9, 0.1)
      sigma: integer(2, 4)
      n: choice(4, 5, 8, 10, 20)
    question: >-
      A thermometer reads <<offset>> degrees too high on average, with independent
      noise of standard deviation <<sigma>>. You average <<n>> readings. What is
      the mean squared error of that average?
    number: offset^2 + sigma^2 / n
    mistakes:
      - name: bias averaged away
        number: (offset^2 + sigma^2) / n
        say: Averaging shrinks the noise, but every reading shares the same bias.
      - name: bias not squared
        number: offset + sigma^2 / n
        say: Square the bias before adding it.
      - name: bias left out
        number: sigma^2 / n
        say: That is the variance alone.
    hint: Which of the two kinds of error does averaging reduce?
    solution: |
      $$\text{bias}^2 + \text{variance} = <<offset>>^2 + \frac{<<sigma>>^2}{<<n>>} = <<answer>>$$
    plot:
      x: readings
      from: 2
      to: 40
      curves:
        squared bias: offset^2
        variance: sigma^2 / readings
        MSE: offset^2 + sigma^2 / readings
      marks:
        this case: n

  - id: consistent
    tags: [bias]
    front: What is a consistent estimator? Must it be unbiased?
    back: >-
      One that closes in on the true value as the sample grows. It need not be
      unbiased: the MLE of a variance runs low at every $n$, but by less and less.

  - id: why-accept-bias
    tags: [shrinkage]
    front: Why might you prefer a biased estimator to an unbiased one?
    back: >-
      It may land closer. If it removes more variance than it adds in squared
      bias, its mean squared error is lower.

  - id: shrinkage-in-steps
    tags: [shrinkage]
    given:
      theta: integer(2, 6)
      v: integer(3, 12)
      c: choice(0.6, 0.7, 0.8, 0.9)
    question: >-
      An unbiased estimator has variance <<v>>, and the true value is <<theta>>.
      You shrink its estimates toward 0 by multiplying them by <<c>>.
    parts:
      - name: bias
        question: What is the bias of the shrunken estimator, with its sign?
        number: (c - 1) * theta
        mistakes:
          - name: expectation for bias
            number: c * theta
            say: That is its average value. How far is that from the truth?
        hint: What does it now give on average?
        solution: |
          $$<<c>> \times <<theta>> - <<theta>> = <<answer>>$$
      - name: spread
        question: What is its variance?
        number: c^2 * v
        mistakes:
          - name: factor not squared
            number: c * v
            say: A variance is in squared units, so the factor is squared too.
        hint: What happens to each estimate's distance from the average?
        solution: |
          $$<<c>>^2 \times <<v>> = <<answer>>$$
      - name: mse
        question: What is its mean squared error?
        number: bias^2 + spread
        mistakes:
          - name: bias not squared
            number: bias + spread
            say: Square the bias before adding it.
        hint: Combine your last two answers.
        solution: |
          $$<<(c - 1) * theta>>^2 + <<c^2 * v>> = <<answer>>$$

          Without shrinking it was <<v>>.
    plot:
      x: factor
      from: 0
      to: 1
      curves:
        squared bias: ((factor - 1) * theta)^2
        variance: factor^2 * v
        MSE: ((factor - 1) * theta)^2 + factor^2 * v
      marks:
        used: c
        best: theta^2 / (theta^2 + v)

  - id: bias-of-a-smoothed-rate
    tags: [shrinkage, bias]
    given:
      n: integer(6, 30)
      p: choice(0.05, 0.1, 0.2, 0.3, 0.8, 0.9)
    question: >-
      From $k$ successes in <<n>> trials, you estimate the success rate as
      $(k + 1) / <<n + 2>>$. The true rate is <<p>>. What is the estimator's bias,
      with its sign?
    number: (n * p + 1) / (n + 2) - p
    mistakes:
      - name: expectation for bias
        number: (n * p + 1) / (n + 2)
        say: That is its average value. How far is that from the truth?
    hint: What is $k$ on average?
    solution: |
      On average $k$ is $<<n>> \times <<p>> = <<n * p>>$.

      $$\frac{<<n * p>> + 1}{<<n + 2>>} - <<p>> = <<answer>>$$

      The imagined success and failure pull the estimate toward one half.

  - id: ridge-trade
    tags: [shrinkage]
    question: What does raising the penalty in ridge regression do to the coefficient estimates?
    answer: More bias, less variance
    distractors:
      - Less bias, more variance
      - More bias, more variance
      - Less bias, less variance
    solution: They are held nearer 0, so they follow both the signal and the noise less.

  - id: three-parts-of-prediction-error
    tags: [prediction]
    front: What three parts make up a model's expected squared error on a new point?
    back: >-
      Its squared bias, its variance over training sets, and the noise in the new
      point itself. No model can remove the last.

  - id: underfit-and-overfit
    tags: [prediction]
    cloze: >-
      A model too stiff to follow the pattern suffers from high <<bias>>. One
      flexible enough to follow the noise suffers from high <<variance>>.

  - id: diagnose-a-gap
    tags: [prediction]
    question: A model with tiny error on its training data and large error on new data is _____.
    answer: [overfitting, overfit, overfitted, over-fitting, over-fit, over-fitted, overtrained]
    hint: It has learned something, but not only the pattern.
    tests:
      right: [Overfitting, overfit, over-fitted]
      wrong: [underfitting, biased]

  - id: training-error-flatters
    tags: [prediction]
    front: Why can you not choose a model's flexibility by its training error?
    back: >-
      Extra flexibility lowers training error even when it only fits noise.
      Compare models on data they were not fitted to, as cross-validation does.

  - id: more-neighbours
    tags: [prediction]
    front: In nearest-neighbour regression, what happens as you average over more neighbours?
    back: >-
      Variance falls, because the noise averages out. Bias usually rises, because
      the farther neighbours resemble the point less.

  - id: averaging-models
    tags: [prediction, variance]
    given:
      m: choice(4, 5, 8, 10, 20)
      v: integer(2, 12)
      rho: choice(0.2, 0.3, 0.4, 0.6)
    question: >-
      You average the predictions of <<m>> models. Each has variance <<v>>, and
      every pair has correlation <<rho>>. What is the variance of the average?
    number: rho * v + (1 - rho) * v / m
    mistakes:
      - name: correlation left out
        number: v / m
        say: That needs independent models. Errors that they share do not average out.
    hint: The variance of a sum includes the covariance of every ordered pair.
    solution: |
      The shared fraction $\rho$ of the variance stays. Only the rest is averaged
      down.

      $$<<rho>> \times <<v>> + \frac{<<1 - rho>> \times <<v>>}{<<m>>} = <<answer>>$$
    plot:
      x: models
      from: 1
      to: 25
      curves:
        if independent: v / models
        correlated: rho * v + (1 - rho) * v / models
      marks:
        this case: m

  - id: bagging
    tags: [prediction]
    question: Bagging averages many deep trees in order to reduce their _____.
    answer: [variance, variances, variability, overfitting]
    mistakes:
      - name: bias and variance swapped
        answer: bias
        say: An average of similar trees has about the same bias as one of them.
    hint: A deep tree changes a great deal when its training data change a little.
    tests:
      right: [Variance]
      wrong: [bias]

  - id: unbiased-does-not-survive-roots
    tags: [bias]
    front: The sample variance $s^2$ is unbiased for $\sigma^2$. Is $s$ unbiased for $\sigma$?
    back: >-
      No, it runs slightly low. A square root pulls large values in more than
      small ones, so the average of the roots is below the root of the average.

"""Makes scikit-learn's data sets, and times its estimators on the last one made.

Each request is a line of JSON, and so is its answer:
  [one of DATA_SETS, its arguments...]                            ->  {"x": doubles in base64, "y": labels}
  ["fit", estimator, parameters]                                  ->  {"milliseconds": ...}
  ["leave-one-out", estimator, parameters]                        ->  {"milliseconds": ..., "score": ...}
  ["loadtxt", path of a CSV file]                                 ->  {"milliseconds": ...}
"""

import base64
import json
import sys
import time
import warnings

import numpy as np
from sklearn.datasets import load_digits, load_wine, make_classification, make_moons
from sklearn.linear_model import LogisticRegression, Perceptron, SGDClassifier
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.preprocessing import scale
from sklearn.svm import SVC, LinearSVC

ESTIMATORS = {each.__name__: each for each in (LinearSVC, LogisticRegression, Perceptron, SGDClassifier, SVC)}

# LIBLINEAR often stops at its default limit of steps. It is timed as it is.
warnings.simplefilter("ignore")


def classification(rows, features, classes):
    x, y = make_classification(
        rows, features, n_informative=features // 2, n_classes=classes, flip_y=0.03, random_state=0
    )
    return scale(x), y


def moons(rows):
    return make_moons(rows, noise=0.25, random_state=0)


def words(rows, features):
    """Counts of 1 to 3 in 4% of the cells, labelled by random true weights."""
    random = np.random.default_rng(0)
    x = (random.random((rows, features)) < 0.04) * random.integers(1, 4, (rows, features)).astype(float)
    scores = x @ random.normal(size=features)
    return x, (scores > np.median(scores)).astype(int)


def digits():
    return load_digits(return_X_y=True)


def wine():
    return load_wine(return_X_y=True)


DATA_SETS = {each.__name__: each for each in (classification, digits, moons, wine, words)}

x = y = None
for line in sys.stdin:
    request, *arguments = json.loads(line)
    if request == "fit":
        estimator = ESTIMATORS[arguments[0]](**arguments[1])
        start = time.perf_counter()
        estimator.fit(x, y)
        answer = {"milliseconds": 1000 * (time.perf_counter() - start)}
    elif request == "loadtxt":
        start = time.perf_counter()
        np.loadtxt(arguments[0], delimiter=",", skiprows=1)
        answer = {"milliseconds": 1000 * (time.perf_counter() - start)}
    elif request == "leave-one-out":
        estimator = ESTIMATORS[arguments[0]](**arguments[1])
        start = time.perf_counter()
        score = cross_val_score(estimator, x, y, cv=LeaveOneOut()).mean()
        answer = {"milliseconds": 1000 * (time.perf_counter() - start), "score": score}
    else:
        x, y = DATA_SETS[request](*arguments)
        answer = {"x": base64.b64encode(x.tobytes()).decode(), "y": y.tolist()}
    print(json.dumps(answer), flush=True)

/** @type {{ slug: string, title: string, challenges: string[] }[]} */
export const LESSONS = [
  { slug: 'perceptron', title: 'The perceptron', challenges: ['one-update', 'make-it-cycle', 'slow-it-down'] },
  { slug: 'logistic-regression', title: 'Logistic regression', challenges: [] },
  { slug: 'margins', title: 'Two margins', challenges: [] },
  { slug: 'widest-street', title: 'The widest street', challenges: [] },
  { slug: 'duality', title: 'Lagrange duality', challenges: [] },
  { slug: 'svm-dual', title: 'The SVM’s dual', challenges: [] },
  { slug: 'soft-margin', title: 'The soft margin', challenges: [] },
  { slug: 'kernel-trick', title: 'The kernel trick', challenges: [] },
  { slug: 'choosing-a-kernel', title: 'Choosing a kernel', challenges: [] },
  { slug: 'one-class', title: 'One class', challenges: [] },
  { slug: 'smo', title: 'SMO', challenges: [] },
  { slug: 'one-problem', title: 'One problem', challenges: [] },
];

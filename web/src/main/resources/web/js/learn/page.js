/** @import { Exercise, Lesson } from '../api/types.js' */
import { number, t } from '../i18n/i18n.js';
import { h } from '../ui/dom.js';
import { botButton } from './bot-button.js';
import { patternsCard } from './patterns.js';
import { loadExercises } from './progress.js';
import { TIPS } from './tips.js';

/** @type {import('../router.js').AsyncPage} */
export async function learnPage() {
  const [exercises, patterns] = await Promise.all([loadExercises(), patternsCard()]);
  const next = exercises.find(({ completed }) => !completed);
  const begun = exercises.some(({ completed }) => completed);
  const lessons = [...new Set(exercises.map(({ lesson }) => lesson))];
  /** @type {(title: string, some: Lesson[]) => Node} */
  const group = (title, some) =>
    h(
      'section',
      {},
      h('h2', {}, title),
      h(
        'ul',
        { class: 'games' },
        some.map((lesson) =>
          lessonRow(
            lesson,
            exercises.filter((it) => it.lesson === lesson),
          ),
        ),
      ),
    );
  const content = h(
    'div',
    { class: 'column stack learn' },
    h(
      'section',
      { class: 'card' },
      h('h1', {}, t('learn.title')),
      h('p', {}, t(next ? 'learn.intro' : 'learn.allDone')),
      h(
        'div',
        { class: 'row' },
        next &&
          h(
            'a',
            { class: 'button primary', href: `/learn/${next.lesson}` },
            t(begun ? 'learn.continue' : 'learn.begin'),
          ),
        await botButton(!next),
      ),
    ),
    patterns,
    h(
      'div',
      { class: 'card lessons' },
      group(
        t('nav.rules'),
        lessons.filter((lesson) => !TIPS.some((tip) => tip === lesson)),
      ),
      group(t('learn.tips'), TIPS),
    ),
  );
  return { title: t('nav.learn'), content };
}

/**
 * @param {Lesson} lesson
 * @param {Exercise[]} exercises
 */
function lessonRow(lesson, exercises) {
  const done = exercises.filter(({ completed }) => completed).length;
  return h(
    'li',
    {},
    h(
      'a',
      { class: 'game-row', href: `/learn/${lesson}` },
      h('span', {}, t(`lesson.${lesson}`)),
      done === exercises.length
        ? h('b', { class: 'won' }, t('learn.done'))
        : h('small', { dir: 'ltr' }, `${number(done)}/${number(exercises.length)}`),
    ),
  );
}

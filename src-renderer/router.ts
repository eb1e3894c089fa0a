import { createRouter, createWebHashHistory } from 'vue-router'
import PracticeView from './views/practice/PracticeView.vue'
import SessionView from './views/session/SessionView.vue'

/** Only the screens on the way to a first question load at start-up. */
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/today', redirect: '/practice' },
    { path: '/practice', component: PracticeView },
    { path: '/session', component: SessionView },
    { path: '/review', component: () => import('./views/review/ReviewView.vue') },
    {
      path: '/analyse',
      component: () => import('./views/analyse/AnalyseView.vue'),
      redirect: '/analyse/hand',
      children: [
        { path: 'hand', component: () => import('./views/analyse/HandStudy.vue') },
        { path: 'score', component: () => import('./views/analyse/scoring/ScoreCalculator.vue') },
        { path: 'payments', component: () => import('./views/analyse/scoring/PaymentChart.vue') },
        { path: 'flowers', component: () => import('./views/analyse/scoring/FlowersCalculator.vue') },
        { path: 'jokers', component: () => import('./views/analyse/JokerGallery.vue') },
      ],
    },
    {
      path: '/games',
      children: [
        { path: '', component: () => import('./views/games/GamesView.vue') },
        { path: ':id', component: () => import('./views/games/GameView.vue'), props: true },
      ],
    },
    { path: '/progress', component: () => import('./views/progress/ProgressView.vue') },
    {
      path: '/learn',
      component: () => import('./views/learn/LearnView.vue'),
      children: [
        { path: '', component: () => import('./views/learn/LessonList.vue') },
        { path: 'glossary', component: () => import('./views/learn/GlossaryPage.vue') },
        { path: ':id', component: () => import('./views/learn/LessonPage.vue'), props: true },
      ],
    },
    { path: '/settings', component: () => import('./views/settings/SettingsView.vue') },
    { path: '/:rest(.*)*', redirect: '/practice' },
  ],
})

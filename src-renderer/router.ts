import { createRouter, createWebHashHistory, type RouteLocation } from 'vue-router'
import { useToday } from './stores/today'
import TodayView from './views/today/TodayView.vue'

/** Today gives way to the first run until that is over, and the first run to Today from then on. */
async function home({ path }: RouteLocation): Promise<string | true> {
  const today = useToday()
  await today.load()
  const wanted = today.report?.isFirstRun ? '/welcome' : '/today'
  return path === wanted || wanted
}

/** Only Today loads at start-up. */
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/today', component: TodayView, beforeEnter: home },
    { path: '/welcome', component: () => import('./views/today/FirstRun.vue'), beforeEnter: home },
    { path: '/practice', component: () => import('./views/practice/PracticeView.vue') },
    {
      path: '/practice/sets',
      children: [
        { path: '', component: () => import('./views/sets/SetsView.vue') },
        { path: ':id', component: () => import('./views/sets/SetView.vue'), props: true },
      ],
    },
    { path: '/session', component: () => import('./views/session/SessionView.vue') },
    { path: '/review', component: () => import('./views/review/ReviewView.vue') },
    {
      path: '/analyse',
      component: () => import('./views/analyse/AnalyseView.vue'),
      redirect: '/analyse/hand',
      children: [
        { path: 'coach', component: () => import('./views/analyse/coach/CoachStudy.vue') },
        { path: 'hand', component: () => import('./views/analyse/HandStudy.vue') },
        { path: 'score', component: () => import('./views/analyse/scoring/ScoreCalculator.vue') },
        { path: 'payments', component: () => import('./views/analyse/scoring/PaymentChart.vue') },
        { path: 'last-round', component: () => import('./views/analyse/last-round/LastRoundCalculator.vue') },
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
    { path: '/:rest(.*)*', redirect: '/today' },
  ],
})

<script setup lang="ts">
import DataSettings from '../data/DataSettings.vue'
import AppearanceSettings from './AppearanceSettings.vue'
import FlowerSettings from './FlowerSettings.vue'
import ReviewSettings from './ReviewSettings.vue'
import RuleSettings from './RuleSettings.vue'
</script>

<template>
  <div class="stack settings">
    <h1>Settings</h1>
    <AppearanceSettings />
    <ReviewSettings />
    <RuleSettings />
    <FlowerSettings />
    <DataSettings />
  </div>
</template>

<style scoped>
.settings {
  max-width: 820px;
}

.settings > :deep(section > h2) {
  margin-bottom: 10px;
}
</style>

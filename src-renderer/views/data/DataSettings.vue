<script setup lang="ts">
import { Download, Upload } from '@lucide/vue'
import { computed, ref } from 'vue'
import ModalDialog from '@renderer/components/controls/ModalDialog.vue'
import SettingRow from '@renderer/components/controls/SettingRow.vue'
import { useData } from '@renderer/stores/data'
import { BACKUP_REASON_NAMES, backupMoment, backupSize } from './backup-words'

const data = useData()
const isChoosing = ref(false)

const newest = computed(() => {
  const backup = data.shelf?.backups[0]
  return backup ? `The newest is from ${backupMoment(backup)}.` : 'There is none yet.'
})

async function choose(): Promise<void> {
  await data.list()
  isChoosing.value = true
}

function restore(source: number | 'file'): void {
  isChoosing.value = false
  void data.restore(source)
}

void data.list()
</script>

<template>
  <section class="card">
    <h2>Your data</h2>
    <SettingRow label="Backups" :hint="`Machi makes them by itself, and thins out the old ones. ${newest}`">
      <button class="button" :disabled="!!data.job" @click="data.backUp">Back up now</button>
      <button class="button" :disabled="!!data.job" @click="choose">Restore…</button>
    </SettingRow>
    <SettingRow
      label="Another computer"
      hint="An export holds everything. Importing one adds what is missing here, and removes nothing."
    >
      <button class="button" :disabled="!!data.job" @click="data.exportAs('json')">
        <Download /> Export all…
      </button>
      <button class="button" :disabled="!!data.job" @click="data.merge"><Upload /> Import…</button>
    </SettingRow>
    <SettingRow label="Spreadsheet" hint="One row for each answer, with your notes.">
      <button class="button" :disabled="!!data.job" @click="data.exportAs('csv')">
        <Download /> Export CSV…
      </button>
    </SettingRow>
    <p class="muted small folder">It is all kept in {{ data.shelf?.folder }}</p>

    <ModalDialog v-model="isChoosing" title="Restore a backup" :width="620">
      <p class="muted">
        The backup is checked first. It then replaces your data, and what it replaces becomes a backup too.
      </p>
      <table v-if="data.shelf?.backups.length" class="table">
        <thead>
          <tr>
            <th>Made</th>
            <th>Why</th>
            <th>Size</th>
            <th><span class="visually-hidden">Restore</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="backup in data.shelf.backups" :key="backup.number">
            <th scope="row">{{ backupMoment(backup) }}</th>
            <td>{{ BACKUP_REASON_NAMES[backup.reason] }}</td>
            <td>{{ backupSize(backup) }}</td>
            <td class="fit"><button class="button" @click="restore(backup.number)">Restore</button></td>
          </tr>
        </tbody>
      </table>
      <div class="row"><button class="button" @click="restore('file')">Restore from a file…</button></div>
    </ModalDialog>
  </section>
</template>

<style scoped>
.folder {
  overflow-wrap: anywhere;
}
</style>

<script setup lang="ts">
import ChocolateCookie from './defs/ChocolateCookie.vue';
import IcingCrown from './defs/IcingCrown.vue';
import ShortbreadCookie from './defs/ShortbreadCookie.vue';
</script>

<template>
  <!-- Not display: none, which would switch the gradients off. -->
  <svg class="art-defs" width="0" height="0" aria-hidden="true">
    <defs>
      <radialGradient id="cookie-shadow">
        <stop offset=".78" stop-color="#120a04" stop-opacity=".5" />
        <stop offset="1" stop-color="#120a04" stop-opacity="0" />
      </radialGradient>
      <ChocolateCookie />
      <ShortbreadCookie />
      <IcingCrown />
    </defs>
  </svg>
</template>

<style scoped>
.art-defs {
  position: absolute;
}
</style>

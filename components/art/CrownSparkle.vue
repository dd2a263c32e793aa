<template>
  <svg viewBox="0 0 100 100" style="position: absolute; inset: 0" aria-hidden="true">
    <path d="m80 8 3 9 9 3-9 3-3 9-3-9-9-3 9-3z" fill="#f8e09a" />
  </svg>
</template>

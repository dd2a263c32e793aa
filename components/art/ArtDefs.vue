<template>
  <svg width="0" height="0" style="position: absolute" aria-hidden="true">
    <defs>
      <circle id="cookie-black" cx="50" cy="50" r="36" fill="#35190c" />
      <circle id="cookie-white" cx="50" cy="50" r="36" fill="#f8e2ae" />
      <path id="icing-crown" d="M34 60 30 38l12 9 8-14 8 14 12-9-4 22z" fill="#d9a840" />
    </defs>
  </svg>
</template>

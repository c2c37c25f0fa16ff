export default {
  title: 'Instancing',
  base: '/blog/',
  // Without this, Vue looks for a component of that name.
  vue: {
    template: { compilerOptions: { isCustomElement: (tag) => tag === 'instancing-lab' } },
  },
  // For the npm package: the development server would move it away from its wasm.
  vite: { optimizeDeps: { exclude: ['instancing-lab'] } },
  themeConfig: {
    search: { provider: 'local' },
    nav: [
      { text: 'Lesson', link: '/' },
      { text: 'Ways', link: '/ways' },
      { text: 'iframe', link: '/iframe' },
      { text: 'Script', link: '/script' },
      { text: 'npm', link: '/npm' },
    ],
  },
};

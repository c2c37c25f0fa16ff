export default {
  title: 'Instancing',
  base: '/blog/',
  locales: {
    root: { label: 'English', lang: 'en' },
    zh: { label: '简体中文', lang: 'zh-CN', title: '实例化', themeConfig: { nav: [], outline: { label: '本页目录' } } },
  },
  // Without this, Vue looks for a component of that name.
  vue: {
    template: { compilerOptions: { isCustomElement: (tag) => tag === 'instancing-lab' } },
  },
  // For the npm package: the development server would move it away from its wasm.
  vite: { optimizeDeps: { exclude: ['instancing-lab'] } },
  themeConfig: {
    // Only the chapter is in both languages.
    i18nRouting: false,
    search: { provider: 'local' },
    nav: [
      { text: 'Chapter', link: '/' },
      { text: 'Ways', link: '/ways' },
      { text: 'iframe', link: '/iframe' },
      { text: 'Script', link: '/script' },
      { text: 'npm', link: '/npm' },
    ],
  },
};

/** @type {import('../ui/text.js').Entries} */
export default {
  embed: { en: 'Embed', zh: '嵌入' },
  'embed.title': { en: 'Embed with these settings', zh: '按当前设置嵌入文章' },
  'embed.close': { en: 'Close', zh: '关闭' },
  'embed.copy': { en: 'Copy', zh: '复制' },

  'embed.way': { en: 'Way', zh: '方式' },
  'embed.way.iframe': { en: 'iframe', zh: 'iframe' },
  'embed.way.script': { en: 'Script', zh: '脚本' },
  'embed.way.npm': { en: 'npm', zh: 'npm' },
  'embed.way.file': { en: 'One file', zh: '单文件' },
  'embed.site': { en: 'Site', zh: '站点' },
  'embed.site.plain': { en: 'HTML', zh: 'HTML' },
  'embed.site.vitepress': { en: 'VitePress', zh: 'VitePress' },
  'embed.site.quartz': { en: 'Quartz', zh: 'Quartz' },
  'embed.ui': { en: 'Layout', zh: '布局' },
  'embed.ui.compact': { en: 'Compact', zh: '紧凑' },
  'embed.ui.canvas': { en: 'Picture', zh: '仅画面' },
  'embed.ui.full': { en: 'Full', zh: '完整' },
  'embed.folder': { en: 'Address', zh: '地址' },
  'embed.follow': { en: "Follow the site's language and theme", zh: '跟随站点的语言和深浅色' },
  'embed.click': { en: 'Load on click', zh: '点击后才加载' },
  'embed.controls': { en: 'Controls to show', zh: '显示哪些控件' },

  'embed.about.iframe': {
    en: 'Nothing to set up. Publish the files of `dist/` at the address above.',
    zh: '无需改动站点配置，把 `dist/` 里的文件发布到上面的地址即可。',
  },
  'embed.about.script': {
    en: 'Best for several on a page, which share one download. Publish the files of `dist/` at the address above.',
    zh: '适合一页放多个，它们共用一次下载。请把 `dist/` 里的文件发布到上面的地址。',
  },
  'embed.about.npm': {
    en: "`npm pack` in the Lab's source makes the package. With Go installed, its git URL works too.",
    zh: '在实验室的源码目录运行 `npm pack` 得到安装包；装有 Go 时，也可以直接用 git 地址安装。',
  },
  'embed.about.file': {
    en: '`dist/instancing.html` is the whole Lab, and also opens by double-click. Publish it at the address above.',
    zh: '`dist/instancing.html` 就是整个实验室，双击也能打开。请把它发布到上面的地址。',
  },

  'embed.place.body': { en: 'Where it should appear', zh: '放在要显示的位置' },
  'embed.place.article': { en: "In the article's Markdown", zh: '放进文章的 Markdown' },
  'embed.place.head': { en: 'Once, in `<head>`', zh: '放进 `<head>`，只需一次' },
  'embed.place.config': { en: 'Merge into `.vitepress/config.mjs`', zh: '合并到 `.vitepress/config.mjs`' },
  'embed.place.theme': { en: 'In `.vitepress/theme/index.js`', zh: '放进 `.vitepress/theme/index.js`' },
  'embed.place.quartzHead': {
    en: 'In the `<head>` of `quartz/components/Head.tsx`',
    zh: '放进 `quartz/components/Head.tsx` 的 `<head>`',
  },
  'embed.place.install': { en: "In your site's folder", zh: '在站点目录下运行' },
  'embed.place.quartzInstall': {
    en: "In your site's folder. The address above should then end in `/static/lab/`",
    zh: '在站点目录下运行；上面的地址应以 `/static/lab/` 结尾',
  },
  'embed.place.entry': { en: 'In a script that you bundle', zh: '放进参与打包的脚本' },
  'embed.place.vite': { en: 'With Vite, merge into `vite.config.mjs`', zh: '使用 Vite 时，合并到 `vite.config.mjs`' },
};

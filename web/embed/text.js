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
  'embed.panel': { en: 'Panel', zh: '面板' },
  'embed.panel.none': { en: 'None', zh: '不打开' },
  'embed.caption': { en: 'Caption', zh: '说明' },
  'embed.caption.none': { en: "The experiment's own hint", zh: '默认用实验自带的提示' },
  'embed.figures': { en: 'Figures', zh: '显示数字' },
  'embed.saveStill': { en: 'Save a still (PNG)', zh: '保存静态图（PNG）' },
  'embed.useStill': { en: 'Show it until the Lab draws', zh: '画面出来之前先显示它' },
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
    en: 'Each release of the Lab has this package, and `npm pack` in `dist/` makes it too.',
    zh: '实验室的每个发布版本都附带这个安装包；在 `dist/` 里运行 `npm pack` 也能得到。',
  },
  'embed.about.file': {
    en: '`dist/instancing.html` is the whole Lab, and also opens by double-click. Publish it at the address above.',
    zh: '`dist/instancing.html` 就是整个实验室，双击也能打开。请把它发布到上面的地址。',
  },

  'embed.remark.quartzFiles': {
    en: 'Put the Lab’s built files in your site’s {files} folder. The snippet then works in the preview and once published, with no edit to Quartz.',
    zh: '把实验室构建好的文件放进站点的 {files} 目录。这段代码在本地预览和发布后都能用，不必改动 Quartz。',
  },
  'embed.remark.quartzHead': {
    en: 'This way edits Quartz’s own source. If your site checks Quartz out afresh, choose the iframe.',
    zh: '这种方式要改 Quartz 的源码。如果你的站点每次重新检出 Quartz，请选 iframe。',
  },
  'embed.remark.frameOrigin': {
    en: 'In an article on another origin than {host}, a local preview too, the frame cannot follow the site’s language and theme, nor grow with its content. A path such as /lab/ avoids that.',
    zh: '如果文章与 {host} 不同源（本地预览也算），iframe 就无法跟随站点的语言和深浅色，也不能随内容变高。改用 /lab/ 这样的路径即可避免。',
  },
  'embed.remark.scriptOrigin': {
    en: 'For an article on another origin, {host} must send Access-Control-Allow-Origin with the script and main.wasm.',
    zh: '如果文章与 {host} 不同源，它必须为脚本和 main.wasm 返回 Access-Control-Allow-Origin。',
  },
  'embed.remark.eagerFile': {
    en: 'One file defers no download: all of it comes before the click. To save readers the download, choose the iframe.',
    zh: '单文件无法推迟下载：点击之前，整个文件就已下载。想替读者省流量，请选 iframe。',
  },
  'embed.remark.still': {
    en: 'Publish the saved still as {files}{still}.',
    zh: '请把保存的静态图发布为 {files}{still}。',
  },
  'embed.remark.quartzLink': {
    en: 'Quartz destroys the settings in a relative link. Give the full published address, so that the still’s link keeps them.',
    zh: 'Quartz 会破坏相对链接里的设置。请填写发布后的完整地址，静态图的链接才能带上设置。',
  },
  'embed.remark.model': {
    en: 'Your model is not uploaded. Publish it as {folder}{model}, with its materials and images beside it.',
    zh: '你的模型不会被上传。请把它发布为 {folder}{model}，材质和图片放在同一目录。',
  },
  'embed.remark.modelLeftOut': {
    en: 'An iframe cannot carry your model, {model}, and shows the built-in one. To keep yours, choose Script or npm.',
    zh: 'iframe 带不上你的模型 {model}，会显示内置模型。想保留它，请选“脚本”或 npm。',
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

/** @type {import('../ui/text.js').Entries} */
export default {
  embed: { en: 'Embed', zh: '嵌入' },
  'embed.title': { en: 'Embed with these settings', zh: '按当前设置嵌入文章' },
  'embed.close': { en: 'Close', zh: '关闭' },
  'embed.copy': { en: 'Copy', zh: '复制' },

  'embed.way': { en: 'Method', zh: '方式' },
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
  'embed.ui.figure': { en: 'Figure', zh: '插图' },
  'embed.ui.canvas': { en: 'Picture', zh: '仅画面' },
  'embed.ui.full': { en: 'Full', zh: '完整' },
  'embed.folder': { en: 'Address', zh: '地址' },
  'embed.topic': { en: 'Topic', zh: '主题' },
  'embed.topic.none': { en: 'The picture on this page', zh: '本页当前的画面' },
  'embed.sample': { en: 'The figure as readers will see it', zh: '读者看到的插图' },
  'embed.sample.note': {
    en: 'You can try it here. That does not change the snippet.',
    zh: '可以在这里试用，试用不会改变下面的代码。',
  },
  'embed.panel': { en: 'Panel', zh: '面板' },
  'embed.panel.none': { en: 'None', zh: '不打开' },
  'embed.caption': { en: 'Caption', zh: '说明' },
  'embed.caption.none': { en: "The experiment's own hint", zh: '默认用实验自带的提示' },
  'embed.figures': { en: 'Statistics', zh: '统计数据' },
  'embed.saveStill': { en: 'Save an image (PNG)', zh: '保存静态图（PNG）' },
  'embed.useStill': { en: 'Show it until the Lab draws', zh: '画面出来之前先显示它' },
  'embed.stillOutdated': {
    en: 'You saved this image with other settings or another caption. Save it again to match the current picture.',
    zh: '这张静态图保存时的设置或说明和现在不同。重新保存一次，才和现在的画面一致。',
  },
  'embed.follow': { en: "Follow the site's language and theme", zh: '跟随站点的语言和深浅色' },
  'embed.click': { en: 'Load on click', zh: '点击后才加载' },
  'embed.controls': { en: 'Controls to show', zh: '显示哪些控件' },

  'embed.about.iframe': {
    en: 'Your site needs no set-up. Publish the files of `dist/` at the address above.',
    zh: '无需改动站点配置，把 `dist/` 里的文件发布到上面的地址即可。',
  },
  'embed.about.script': {
    en: 'This is best for several Labs on one page, because they share one download. Publish the files of `dist/` at the address above.',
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
    en: 'This method edits Quartz’s own source. If your site downloads a fresh Quartz for each build, choose the iframe.',
    zh: '这种方式要改 Quartz 的源码。如果你的站点每次重新检出 Quartz，请选 iframe。',
  },
  'embed.remark.frameOrigin': {
    en: 'If the article is on another origin than {host} (a local preview is too), the iframe cannot follow the site’s language and theme, or grow with its content. A path such as /lab/ avoids that.',
    zh: '如果文章与 {host} 不同源（本地预览也算），iframe 就无法跟随站点的语言和深浅色，也不能随内容变高。改用 /lab/ 这样的路径即可避免。',
  },
  'embed.remark.scriptOrigin': {
    en: 'For an article on another origin, {host} must send Access-Control-Allow-Origin with the script and main.wasm.',
    zh: '如果文章与 {host} 不同源，它必须为脚本和 main.wasm 返回 Access-Control-Allow-Origin。',
  },
  'embed.remark.eagerFile': {
    en: 'With “One file”, the whole Lab is downloaded before the click. To save readers the download, choose the iframe.',
    zh: '单文件无法推迟下载：点击之前，整个文件就已下载。想替读者省流量，请选 iframe。',
  },
  'embed.remark.still': {
    en: 'Publish the saved image as {files}{still}.',
    zh: '请把保存的静态图发布为 {files}{still}。',
  },
  'embed.remark.quartzLink': {
    en: 'Quartz removes the settings from a relative link. Give the full published address, so that the image’s link keeps them.',
    zh: 'Quartz 会破坏相对链接里的设置。请填写发布后的完整地址，静态图的链接才能带上设置。',
  },
  'embed.remark.model': {
    en: 'Your model is not uploaded. Publish it as {folder}{model}, with its materials and images beside it.',
    zh: '你的模型不会被上传。请把它发布为 {folder}{model}，材质和图片放在同一目录。',
  },
  'embed.remark.editsLeftOut': {
    en: 'The snippet cannot carry your edits to shaders or trees. A saved image shows them, but readers get the Lab without them.',
    zh: '嵌入代码带不上你对着色器或树木的修改。保存的静态图里有这些修改，读者看到的实验室里没有。',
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

  'embed.site.hexo': { en: 'Hexo', zh: 'Hexo' },
  'embed.site.hugo': { en: 'Hugo', zh: 'Hugo' },
  'embed.site.mkdocs': { en: 'MkDocs', zh: 'MkDocs' },
  'embed.place.hexoConfig': { en: 'Merge into `_config.yml`', zh: '合并到 `_config.yml`' },
  'embed.place.hexoScript': {
    en: 'In a new file, `scripts/instancing-lab.js`',
    zh: '放进新文件 `scripts/instancing-lab.js`',
  },
  'embed.place.hugoConfig': {
    en: 'Merge into `hugo.toml` or `config.toml`',
    zh: '合并到 `hugo.toml` 或 `config.toml`',
  },
  'embed.place.articleOnce': {
    en: 'Once, in each article that has a Lab',
    zh: '放进每篇用到实验室的文章，每篇一次',
  },
  'embed.place.mkdocsConfig': { en: 'Merge into `mkdocs.yml`', zh: '合并到 `mkdocs.yml`' },
  'embed.place.mkdocsHead': {
    en: 'In `overrides/main.html`',
    zh: '放进 `overrides/main.html`',
  },
  'embed.remark.generatorFiles': {
    en: 'Put the Lab’s built files in your site’s folder {source}/.',
    zh: '把实验室构建好的文件放进站点的 {source}/ 目录。',
  },
};

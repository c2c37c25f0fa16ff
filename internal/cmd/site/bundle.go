package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// The parts of web/assets.js that differ from one script of dist/ to another.
const (
	// Bundlers find an asset only by this very form of new URL. The query keeps a
	// new script from getting an old wasm out of a cache.
	wasmBeside = `
export function fetchWasm(options) {
  const address = new URL('./main.wasm', import.meta.url);
  address.searchParams.set('v', version);
  return fetch(address, options);
}`
	pageBeside = `
export const pageAddress = () => new URL('index.html', import.meta.url);`
	noPage = `
export const pageAddress = () => undefined;`
)

// oldestBrowsers are those of docs/browsers.md. Newer syntax is rewritten for them, and prefixes are added.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineChrome, Version: "111"}, {Name: api.EngineFirefox, Version: "121"},
	{Name: api.EngineSafari, Version: "16.4"}, {Name: api.EngineIOS, Version: "16.4"},
}

// script bundles a module of web/ with the styles, Go's glue code and the rest of web/assets.js built in.
func (s *site) script(entry, rest string) ([]byte, error) {
	return bundle(entry, s.assetsModule()+rest)
}

// plainExamples is the part of web/assets.js that holds the examples.
func (s *site) plainExamples() string {
	examples, _ := json.Marshal(s.examples)
	return fmt.Sprintf(`
const examples = %s;
export const readExample = async (name) => examples[name];`, examples)
}

// bundle makes one file of a module or style sheet and all that it imports, with
// the given source in place of web/assets.js.
func bundle(entry, assets string) ([]byte, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{entry},
		Bundle:      true,
		Format:      api.FormatESModule,
		Engines:     oldestBrowsers,
		// Escaped to ASCII, the Chinese text survives a host page in any encoding.
		Charset:           api.CharsetASCII,
		MinifyWhitespace:  true,
		MinifySyntax:      true,
		MinifyIdentifiers: true,
		Plugins: []api.Plugin{{Name: "assets", Setup: func(build api.PluginBuild) {
			build.OnLoad(api.OnLoadOptions{Filter: `web[/\\]assets\.js$`}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
				return api.OnLoadResult{Contents: &assets}, nil
			})
		}}},
	})
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}

// assetsModule stands in for web/assets.js. Go's glue code gets a global object
// of its own, because it would otherwise define Go, fs and process on the host's.
func (s *site) assetsModule() string {
	css, _ := json.Marshal(s.css)
	return fmt.Sprintf(`
export const version = %q;
export const wasmBytes = %d;

let sheet;
export function applyStyles(root) {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(%s);
  }
  root.adoptedStyleSheets = [sheet];
}

export async function loadGo() {
  const scope = { Array, Date, Float32Array, Int32Array, Object, Uint8Array, TextDecoder, TextEncoder, console, crypto, performance };
  // The glue code uses this one name without its "globalThis.".
  const fs = { writeSync: (...args) => scope.fs.writeSync(...args) };
  ((globalThis) => { %s })(scope);
  return scope;
}
`, s.version, len(s.wasm), css, s.glue)
}

// styles is the shared style sheet, and then each experiment's own.
func styles() (css []byte, err error) {
	own, err := filepath.Glob("web/experiments/*/style.css")
	if err != nil {
		return nil, err
	}
	for _, path := range append([]string{"web/styles.css"}, own...) {
		sheet, err := bundle(path, "")
		if err != nil {
			return nil, err
		}
		css = append(css, sheet...)
	}
	return css, nil
}

package main

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"text/template"
)

//go:embed single.html
var singlePage string

// A page opened from a disk may fetch nothing, so the wasm lies in the page:
// gzipped, since base64 of the plain bytes would be over 4 MB.
// The licences follow it, so a page that has them is whole.
const wasmInside = `
import { Failure } from './bridge/failure.js';

export async function fetchWasm(options, onAlive) {
  const isWhole = (page) => page.getElementById('licences');
  let page = document;
  if (options.cache === 'reload' && !isWhole(page) && location.protocol !== 'file:') {
    const watch = new TransformStream({ transform: (chunk, stream) => (onAlive(), stream.enqueue(chunk)) });
    const again = await fetch(location.href, options).then(({ body }) => new Response(body.pipeThrough(watch)).text()).catch(() => '');
    page = new DOMParser().parseFromString(again, 'text/html');
  }
  for (let seen; !isWhole(page) && page.readyState === 'loading' && !options.signal.aborted; ) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const arrived = page.getElementById('wasm')?.lastChild?.length;
    if (arrived !== seen) {
      seen = arrived;
      onAlive();
    }
  }
  if (!isWhole(page)) {
    throw new Failure('cutShort');
  }
  return unpack(page.getElementById('wasm').textContent);
}

function unpack(base64) {
  const binary = atob(base64);
  const packed = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Response(new Response(packed).body.pipeThrough(new DecompressionStream('gzip')));
}`

// The examples and the recorders are gzipped too, which spares the file a twentieth of its size.
const examplesInside = `
let examples;
export const readExample = async (name) => (await (examples ??= unpack(%q).json()))[name];
export const fetchCaptureFile = async (name) => new Response(await readExample(name));`

// singleFile is the whole Lab as one page, given the other files of dist/.
func (s *site) singleFile(files map[string][]byte) ([]byte, error) {
	inside := maps.Clone(s.examples)
	maps.Copy(inside, s.capture)
	examples, _ := json.Marshal(inside)
	examples, err := compress(examples)
	if err != nil {
		return nil, err
	}
	script, err := s.script("web/page.js", wasmInside+noPage+noStills+fmt.Sprintf(examplesInside, base64.StdEncoding.EncodeToString(examples)))
	if err != nil {
		return nil, err
	}
	packed, err := compress(s.wasm)
	if err != nil {
		return nil, err
	}
	// Up to its first link to another file, the head is the page's own.
	head, _, _ := strings.Cut(string(files["index.html"]), "<link")
	var page bytes.Buffer
	err = template.Must(template.New("").Parse(singlePage)).Execute(&page, map[string]string{
		"Head":  head,
		"Icon":  base64.StdEncoding.EncodeToString(files["icon.svg"]),
		"Style": string(files["page.css"]),
		// esbuild escapes "</script" but not this, which changes where a script ends.
		"Script":  strings.ReplaceAll(string(script), "<!--", `\x3C!--`),
		"Licence": string(files["LICENSE"]),
		"Notices": string(files[noticesFile]),
		"Wasm":    base64.StdEncoding.EncodeToString(packed),
	})
	return page.Bytes(), err
}

func compress(content []byte) ([]byte, error) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	if _, err := writer.Write(content); err != nil {
		return nil, err
	}
	err := writer.Close()
	return packed.Bytes(), err
}

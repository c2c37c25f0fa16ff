package main

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/base64"
	"strings"
	"text/template"
)

//go:embed single.html
var singlePage string

// A page opened from a disk may fetch nothing, so the wasm lies in the page:
// gzipped, since base64 of the plain bytes would be over 4 MB.
const wasmInside = `
export async function fetchWasm() {
  if (document.readyState === 'loading') {
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  }
  const binary = atob(document.getElementById('wasm').textContent);
  const packed = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Response(new Response(packed).body.pipeThrough(new DecompressionStream('gzip')));
}`

// singleFile is the whole Lab as one page, given the other files of dist/.
func (s *site) singleFile(files map[string][]byte) ([]byte, error) {
	script, err := s.script("web/page.js", wasmInside+noPage)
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

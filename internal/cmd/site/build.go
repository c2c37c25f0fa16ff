package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// versionMark is linked into the wasm and then overwritten with a digest of the
// build, which cannot be known any sooner.
const versionMark = "version-to-fill!"

// site is what the files of dist/ are made from.
type site struct {
	wasm    []byte
	version string
	// glue is the building toolchain's wasm_exec.js.
	glue string
	css  string
	// examples are by file name, with their markers.
	examples map[string]string
	// capture has the recorders and the samples, by their paths in web/capture.
	capture map[string]string
	// stills are by file name.
	stills map[string][]byte
}

// copied maps the files of dist/ that need no building to their sources.
var copied = map[string]string{
	"index.html":         "web/index.html",
	"page.js":            "web/page.js",
	"page.css":           "web/page.css",
	"icon.svg":           "web/icon.svg",
	"instancing-lab.css": "web/element/instancing-lab.css",
	"module.d.ts":        "web/module.d.ts",
	"LICENSE":            "LICENSE",
}

func build(folder string) error {
	parts, err := gather()
	if err != nil {
		return err
	}
	files, err := parts.files()
	if err != nil {
		return err
	}
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

func (s *site) files() (files map[string][]byte, err error) {
	files = map[string][]byte{"main.wasm": s.wasm}
	for name, source := range copied {
		if files[name], err = os.ReadFile(source); err != nil {
			return nil, err
		}
	}
	for name, source := range s.examples {
		files["examples/"+name] = []byte(marker.ReplaceAllString(source, ""))
	}
	for name, source := range s.capture {
		files["capture/"+name] = []byte(source)
	}
	for name, image := range s.stills {
		files["stills/"+name] = image
	}
	if files[noticesFile], err = notices(); err != nil {
		return nil, err
	}
	beside := wasmBeside + pageBeside + stillsBeside + s.plainExamples() + s.captureBeside()
	if files["instancing-lab.js"], err = s.script("web/instancing-lab.js", beside); err != nil {
		return nil, err
	}
	if files["preview.js"], err = s.script("web/preview.js", beside); err != nil {
		return nil, err
	}
	// A bundler takes the wasm along, but not the page.
	if files["module.js"], err = s.script("web/instancing-lab.js", wasmBeside+noPage+s.stillsToBundle()+s.plainExamples()+s.captureBeside()); err != nil {
		return nil, err
	}
	if files["instancing.html"], err = s.singleFile(files); err != nil {
		return nil, err
	}
	files["package.json"], err = distManifest()
	return files, err
}

func gather() (*site, error) {
	wasm, err := compile()
	if err != nil {
		return nil, err
	}
	dropLineTables(wasm)
	wasm = joinSegments(wasm)
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	glue, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	css, err := styles()
	if err != nil {
		return nil, err
	}
	examples, err := readExamples()
	if err != nil {
		return nil, err
	}
	capture, err := readCapture()
	if err != nil {
		return nil, err
	}
	stills, err := readStills()
	if err != nil {
		return nil, err
	}

	digest := sha256.New()
	digest.Write(wasm)
	err = filepath.WalkDir("web", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		digest.Write(content)
		return err
	})
	version := hex.EncodeToString(digest.Sum(nil))[:len(versionMark)]
	return &site{bytes.ReplaceAll(wasm, []byte(versionMark), []byte(version)), version, string(glue), string(css), examples, capture, stills}, err
}

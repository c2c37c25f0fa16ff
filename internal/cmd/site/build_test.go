package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

const (
	mostGzippedWasm = 1_900_000
	mostSingleFile  = 3_400_000
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestBuild(t *testing.T) {
	folder := t.TempDir()
	t.Chdir("../../..")
	if err := run([]string{"build", folder}); err != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{}
	for _, entry := range must(os.ReadDir(folder)) {
		if !entry.IsDir() {
			files[entry.Name()] = must(os.ReadFile(filepath.Join(folder, entry.Name())))
		}
	}
	gzipped := len(must(compress(files["main.wasm"])))

	t.Run("has its files", func(t *testing.T) {
		want := []string{
			"LICENSE", "THIRD-PARTY-NOTICES.txt", "icon.svg", "index.html", "instancing-lab.css", "instancing-lab.js",
			"instancing.html", "main.wasm", "module.d.ts", "module.js", "package.json", "page.css", "page.js", "preview.js",
		}
		if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})

	t.Run("the page imports only files that are there", func(t *testing.T) {
		for _, named := range regexp.MustCompile(`'\./([^']+)'`).FindAllSubmatch(regexp.MustCompile(`/\*\*.*`).ReplaceAll(files["page.js"], nil), -1) {
			if files[string(named[1])] == nil {
				t.Errorf("page.js imports %s", named[1])
			}
		}
	})

	t.Run("publishes the examples without their markers", func(t *testing.T) {
		for _, name := range []string{
			"calls.cpp", "instanceid.cpp", "divisor.cpp", "asteroids.cpp", "ubo.cpp", "tbo.cpp", "ssbo.cpp",
			"calls.html", "instanceid.html", "divisor.html", "asteroids.html", "ubo.html", "texture.html", "three.html",
		} {
			example := must(os.ReadFile(filepath.Join(folder, "examples", name)))
			if !bytes.Contains(example, []byte("Instanced")) || regexp.MustCompile(`\[(show|end)`).Match(example) {
				t.Errorf("%s is\n%s", name, example)
			}
		}
	})

	t.Run("the scripts are ASCII, for hosts in any encoding", func(t *testing.T) {
		for _, name := range []string{"instancing-lab.js", "module.js", "preview.js"} {
			if found := regexp.MustCompile(`.{0,30}[^[:ascii:]]`).Find(files[name]); found != nil {
				t.Errorf("%s has %s", name, found)
			}
		}
	})

	t.Run("the wasm is a small download", func(t *testing.T) {
		if gzipped >= mostGzippedWasm {
			t.Errorf("main.wasm is %d bytes gzipped, and must be under %d", gzipped, mostGzippedWasm)
		}
	})

	t.Run("the single file has room for the largest wasm allowed", func(t *testing.T) {
		growth := base64.StdEncoding.EncodedLen(mostGzippedWasm - gzipped)
		if size := len(files["instancing.html"]); size+growth >= mostSingleFile {
			t.Errorf("instancing.html is %d bytes and may grow by %d, but must stay under %d", size, growth, mostSingleFile)
		}
	})

	t.Run("the single file holds the wasm and the licences", func(t *testing.T) {
		page := files["instancing.html"]
		encoded := regexp.MustCompile(`id="wasm">([^<]*)`).FindSubmatch(page)[1]
		reader := must(gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(encoded))))
		if !bytes.Equal(must(io.ReadAll(reader)), files["main.wasm"]) {
			t.Error("its wasm is not main.wasm")
		}
		for _, name := range []string{"LICENSE", noticesFile} {
			if !bytes.Contains(page, files[name]) {
				t.Errorf("it lacks %s", name)
			}
		}
		if !bytes.Contains(files[noticesFile], []byte("github.com/go-gl/mathgl")) {
			t.Error("the notices lack mathgl")
		}
	})

	t.Run("scripts and wasm carry one version", func(t *testing.T) {
		version := []byte(must(gather()).version)
		for _, name := range []string{"main.wasm", "instancing-lab.js", "module.js", "preview.js", "instancing.html"} {
			if !bytes.Contains(files[name], version) {
				t.Errorf("%s lacks %s", name, version)
			}
		}
	})

	t.Run("the folder is a package by itself", func(t *testing.T) {
		var manifest struct {
			Name                  string
			Scripts, Dependencies map[string]string
		}
		if err := json.Unmarshal(files["package.json"], &manifest); err != nil {
			t.Fatal(err)
		}
		if manifest.Name != "instancing-lab" || manifest.Scripts != nil || manifest.Dependencies != nil {
			t.Errorf("got %+v", manifest)
		}
		for _, named := range regexp.MustCompile(`: "(\./[^"*]+)"`).FindAllSubmatch(files["package.json"], -1) {
			if files[path.Clean(string(named[1]))] == nil {
				t.Errorf("package.json names %s, which is not there", named[1])
			}
		}
	})
}

package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
)

func TestTheWasmIsServedGzippedToThoseWhoAsk(t *testing.T) {
	folder, wasm := t.TempDir(), bytes.Repeat([]byte("\x00asm"), 1000)
	if err := os.WriteFile(filepath.Join(folder, "main.wasm"), wasm, 0o644); err != nil {
		t.Fatal(err)
	}
	get := func(encodings string) *httptest.ResponseRecorder {
		request, response := httptest.NewRequest(http.MethodGet, "/main.wasm?v=1", nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", encodings)
		handler(folder).ServeHTTP(response, request)
		return response
	}
	if plain := get(""); !bytes.Equal(plain.Body.Bytes(), wasm) {
		t.Error("it is not plain where gzip was not asked for")
	}
	packed := get("gzip, br")
	if header := packed.Header(); header.Get("Content-Encoding") != "gzip" || header.Get("Content-Type") != "application/wasm" {
		t.Errorf("the header is %v", header)
	}
	if !bytes.Equal(must(io.ReadAll(must(gzip.NewReader(packed.Body)))), wasm) {
		t.Error("it does not unpack to the file")
	}
}

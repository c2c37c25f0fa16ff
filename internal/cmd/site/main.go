// Site builds the static site and serves it. Run it from the project's root:
//
//	site build DIR
//	site serve DIR ADDRESS
package main

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 2 && args[0] == "build":
		return build(args[1])
	case len(args) == 3 && args[0] == "serve":
		return serve(args[1], args[2])
	default:
		return errors.New("usage: site build DIR | site serve DIR ADDRESS")
	}
}

func serve(folder, address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w (choose another address with: make run ADDR=127.0.0.1:8081)", err)
	}
	fmt.Printf("Instancing Lab is at http://%s/\n", listener.Addr())
	server := http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: handler(folder)}
	return server.Serve(listener)
}

// handler gzips the wasm as a real host does, so that a phone on the same
// network waits for the real download.
func handler(folder string) http.Handler {
	files := http.FileServer(http.Dir(folder))
	mux := http.NewServeMux()
	mux.Handle("/", files)
	mux.HandleFunc("/main.wasm", func(response http.ResponseWriter, request *http.Request) {
		response.Header().Set("Vary", "Accept-Encoding")
		packed, modified, err := readPacked(filepath.Join(folder, "main.wasm"))
		if err != nil || !strings.Contains(request.Header.Get("Accept-Encoding"), "gzip") {
			files.ServeHTTP(response, request)
			return
		}
		response.Header().Set("Content-Encoding", "gzip")
		response.Header().Set("Content-Type", "application/wasm")
		http.ServeContent(response, request, "", modified, bytes.NewReader(packed))
	})
	return http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		response.Header().Set("Cache-Control", "no-cache")
		mux.ServeHTTP(response, request)
	})
}

func readPacked(path string) (packed []byte, modified time.Time, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, modified, err
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, modified, err
	}
	packed, err = compress(content)
	return packed, info.ModTime(), err
}

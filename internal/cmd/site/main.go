// Site builds the static site and serves it. Run it from the project's root:
//
//	site build DIR
//	site serve DIR ADDRESS
package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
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
	files := http.FileServer(http.Dir(folder))
	server := http.Server{
		ReadHeaderTimeout: 10 * time.Second,
		Handler: http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
			response.Header().Set("Cache-Control", "no-cache")
			files.ServeHTTP(response, request)
		}),
	}
	return server.Serve(listener)
}

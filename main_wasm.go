// Instancing Lab, compiled to WebAssembly. The page in web/ starts it.
package main

import (
	"instancinglab/internal/bridge"
	"instancinglab/internal/experiments"
)

// version ties this binary to the script built with it. `make dist` sets it.
var version = "dev"

func main() {
	bridge.Serve(experiments.Catalog, version)
	select {}
}

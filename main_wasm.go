// Instancing Lab, compiled to WebAssembly. The page in web/ starts it.
package main

import "instancinglab/internal/bridge"

// version ties this binary to the script built with it. `make dist` sets it.
var version = "dev"

func main() {
	bridge.Serve(version)
	select {}
}

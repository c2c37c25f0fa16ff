module instancinglab

go 1.26

ignore (
	./dist
	node_modules
)

require (
	github.com/evanw/esbuild v0.28.2 // indirect
	github.com/go-gl/mathgl v1.0.0 // indirect
)

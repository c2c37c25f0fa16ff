module instancinglab

go 1.26

ignore (
	./dist
	node_modules
)

require (
	github.com/evanw/esbuild v0.28.2
	github.com/go-gl/mathgl v1.0.0
)

require (
	golang.org/x/image v0.0.0-20190321063152-3fc05d484e9f // indirect
	golang.org/x/sys v0.0.0-20220715151400-c0bba94af5f8 // indirect
)

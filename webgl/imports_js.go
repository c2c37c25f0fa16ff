package webgl

import "syscall/js"

// The page's side of these is web/bridge/imports.js. Each gives false if WebGL threw.

//go:wasmimport webgl drawArrays
func importedDrawArrays(mode Enum, first, count int32) bool

//go:wasmimport webgl drawElements
func importedDrawElements(mode Enum, count int32, kind Enum, offset int32) bool

//go:wasmimport webgl uniform2f
func importedUniform2f(x, y float32) bool

//go:wasmimport webgl uniformMatrix4fv
//go:noescape
func importedUniformMatrix4fv(first *float32) bool

// An import takes only numbers. So the page keeps the context and the uniform that they
// are for, and these are Go's record of which those are. A loop sets each once.
var (
	aimedAt      *imports
	aimedUniform *Object
)

// imports makes one context's calls that way.
type imports struct {
	context, target js.Value
}

func newImports(context js.Value) *imports {
	return &imports{context, js.Global().Get("instancingLabTarget")}
}

func (i *imports) aim(uniform *Object) {
	aimedAt, aimedUniform = i, uniform
	i.target.Set("gl", i.context)
	i.target.Set("location", js.Null())
	if uniform != nil {
		i.target.Set("location", uniform.native)
	}
}

// release keeps the page from holding on to a context that is no longer used.
func (i *imports) release() {
	if i != nil && aimedAt == i {
		i.aim(nil)
		i.target.Set("gl", js.Null())
		aimedAt = nil
	}
}

// rethrow fails as a call through syscall/js would.
func (i *imports) rethrow() { panic(js.Error{Value: i.target.Get("thrown")}) }

// A call of a Go function costs WebAssembly a good part of WebGL's own time, so these three are small enough to be inlined.

func (i *imports) aimAtContext() {
	if aimedAt != i {
		i.aim(nil)
	}
}

func (i *imports) aimAt(uniform *Object) {
	if aimedAt != i || aimedUniform != uniform {
		i.aim(uniform)
	}
}

func (i *imports) check(succeeded bool) {
	if !succeeded {
		i.rethrow()
	}
}

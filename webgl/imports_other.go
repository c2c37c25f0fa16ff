//go:build !js

package webgl

// imports exist only in a browser. An offline context has none, and its back end gets
// every call. This is no interface, since a matrix would then escape to the heap.
type imports struct{}

func (*imports) release()      {}
func (*imports) aimAtContext() {}
func (*imports) aimAt(*Object) {}
func (*imports) check(bool)    {}

func importedDrawArrays(Enum, int32, int32) bool         { return false }
func importedDrawElements(Enum, int32, Enum, int32) bool { return false }
func importedUniform2f(float32, float32) bool            { return false }
func importedUniformMatrix4fv(*float32) bool             { return false }

package webgl

import "unsafe"

// Call is one call to the browser, under WebGL's name for the method.
type Call struct {
	Name string
	Args []Arg
	// Result is the object that the call makes, if it makes one.
	Result *Object
}

// ArgKind says which field of an Arg holds its value.
type ArgKind uint8

// The kinds of argument.
const (
	ArgNumber  ArgKind = iota // Number
	ArgEnum                   // Number, an Enum
	ArgBool                   // Number, 0 or 1
	ArgText                   // Text
	ArgTexts                  // Text, a list with one item a line
	ArgObject                 // Object, or nil for null
	ArgBytes                  // Data, as a Uint8Array
	ArgFloats                 // Data, as a Float32Array
	ArgResults                // Data, a Uint8Array that the browser fills
	ArgZeros                  // Number zeros, as a Float32Array that takes none of Go's memory
	ArgInts                   // Data, as an Int32Array
)

// Arg is one argument of a Call.
type Arg struct {
	Kind   ArgKind
	Number float64
	Text   string
	Object *Object
	Data   []byte
}

func integer(value int) Arg   { return Arg{Number: float64(value)} }
func float(value float32) Arg { return Arg{Number: float64(value)} }
func enum(value Enum) Arg     { return Arg{Kind: ArgEnum, Number: float64(value)} }
func text(value string) Arg   { return Arg{Kind: ArgText, Text: value} }
func object(o *Object) Arg    { return Arg{Kind: ArgObject, Object: o} }

func boolean(value bool) Arg {
	if value {
		return Arg{Kind: ArgBool, Number: 1}
	}
	return Arg{Kind: ArgBool}
}

// Bytes views a slice of plain numbers, or of arrays or structs of them, as
// the bytes that GL takes. It copies nothing.
func Bytes[T any](values []T) []byte {
	if len(values) == 0 {
		return nil
	}
	return unsafe.Slice((*byte)(unsafe.Pointer(&values[0])), len(values)*int(unsafe.Sizeof(values[0])))
}

package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"instancinglab/internal/bridge"
	"instancinglab/internal/lab"
	"instancinglab/internal/model"
	"instancinglab/internal/webgpu"
	"instancinglab/webgl"
)

// interfaces are the named types that have been declared, by their names in TypeScript.
type interfaces map[string]*named

type named struct {
	kind        reflect.Type
	declaration string
}

// crossing are the types that the bridge does not copy field by field.
var crossing = map[reflect.Type]string{
	reflect.TypeFor[*webgl.Context]():  "WebGL2RenderingContext",
	reflect.TypeFor[*webgpu.Context](): "{ device: object; context: object; format: string; watchFence: object }",
	reflect.TypeFor[lab.Page]():        "object",
	reflect.TypeFor[model.JSON]():      "object | null",
	reflect.TypeFor[[]byte]():          "Uint8Array | Uint8ClampedArray",
}

// typeOf gives the type that a value has once it has crossed the bridge.
func (i interfaces) typeOf(kind reflect.Type) string {
	if written, special := crossing[kind]; special {
		return written
	}
	switch kind.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.Interface:
		return "unknown"
	case reflect.Pointer:
		return i.typeOf(kind.Elem()) + " | null"
	case reflect.Slice:
		return strings.TrimSuffix(i.typeOf(kind.Elem()), " | null") + "[]"
	case reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{i.typeOf(kind.Elem())}, kind.Len()), ", ") + "]"
	case reflect.Map:
		return "Record<string, " + i.typeOf(kind.Elem()) + ">"
	case reflect.Struct:
		return i.declare(kind, i.fieldsOf)
	case reflect.String:
		if kind.PkgPath() == "" {
			return "string"
		}
		return i.declare(kind, wordsOf)
	default:
		return "number"
	}
}

func (i interfaces) declare(kind reflect.Type, body func(kind reflect.Type, name string) string) string {
	name := strings.ToUpper(kind.Name()[:1]) + kind.Name()[1:]
	if earlier := i[name]; earlier == nil {
		// Entered first, since a type may hold itself.
		i[name] = &named{kind: kind}
		i[name].declaration = body(kind, name)
	} else if earlier.kind != kind {
		panic(fmt.Sprint(kind, " and ", earlier.kind, " would have one name in JavaScript"))
	}
	return name
}

// fieldsOf takes a field's "ts" tag for its type, where Go's own says too little.
func (i interfaces) fieldsOf(kind reflect.Type, name string) string {
	declaration := "export interface " + name + " {\n"
	for field := range kind.Fields() {
		if property := bridge.PropertyOf(field); property != "" {
			written, tagged := field.Tag.Lookup("ts")
			if !tagged {
				written = i.typeOf(field.Type)
			}
			declaration += "  " + property + ": " + written + ";\n"
		}
	}
	return declaration + "}\n"
}

func wordsOf(kind reflect.Type, name string) string {
	var words []string
	for _, word := range constantsOf(kind) {
		words = append(words, strings.ReplaceAll(word.Val().ExactString(), `"`, "'"))
	}
	return "export type " + name + " = " + cmp.Or(strings.Join(words, " | "), "string") + ";\n"
}

func (i interfaces) String() (file string) {
	for _, name := range slices.Sorted(maps.Keys(i)) {
		file += "\n" + i[name].declaration
	}
	return file
}

// constantsOf reads a type's constants from its package's source, since
// reflection does not see them.
func constantsOf(kind reflect.Type) (constants []*types.Const) {
	paths, _ := filepath.Glob(strings.TrimPrefix(kind.PkgPath(), "instancinglab/") + "/*.go")
	positions := token.NewFileSet()
	var files []*ast.File
	for _, path := range paths {
		file, err := parser.ParseFile(positions, path, nil, 0)
		if err != nil {
			panic(err)
		}
		files = append(files, file)
	}
	// Imports are left unresolved, which these constants do not need.
	checked, _ := (&types.Config{Error: func(error) {}}).Check("", positions, files, nil)
	for _, name := range checked.Scope().Names() {
		if constant, is := checked.Scope().Lookup(name).(*types.Const); is && constant.Type().String() == kind.Name() {
			constants = append(constants, constant)
		}
	}
	return constants
}

package inspect

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"instancinglab/webgl"
)

// Spelling is a way to write calls down.
type Spelling string

// The spellings: JavaScript's WebGL, and the tutorials' OpenGL in C.
const (
	WebGL  Spelling = "webgl"
	OpenGL Spelling = "opengl"
)

func (e *entry) spell(spelling Spelling) string {
	args := make([]string, len(e.Args))
	for index := range e.Args {
		args[index] = e.spellArg(&e.Args[index], spelling)
	}
	if spelling == OpenGL {
		return e.spellInC(args)
	}
	line := e.assignment() + "gl." + e.Name + "(" + strings.Join(args, ", ") + ");"
	if size, carries := e.dataBytes(); carries {
		line += " // " + strconv.Itoa(size) + " B"
	}
	return line
}

func (e *entry) assignment() string {
	if e.Result == nil {
		return ""
	}
	return e.Result.Label + " = "
}

// dataBytes is the size of the array that the call passes, if it has one.
func (e *entry) dataBytes() (size int, carries bool) {
	for _, arg := range e.Args {
		if arg.Kind == webgl.ArgBytes || arg.Kind == webgl.ArgFloats || arg.Kind == webgl.ArgResults {
			return int(arg.Number), true
		}
	}
	return 0, false
}

func (e *entry) spellArg(arg *webgl.Arg, spelling Spelling) string {
	either := func(inWebGL, inC string) string {
		if spelling == OpenGL {
			return inC
		}
		return inWebGL
	}
	switch arg.Kind {
	case webgl.ArgNumber:
		return spellNumber(arg.Number)
	case webgl.ArgEnum:
		prefix := either("gl.", "GL_")
		return prefix + strings.ReplaceAll(webgl.Enum(arg.Number).String(), "| ", "| "+prefix)
	case webgl.ArgBool:
		if arg.Number != 0 {
			return either("true", "GL_TRUE")
		}
		return either("false", "GL_FALSE")
	case webgl.ArgText:
		if e.Name == "shaderSource" {
			return "source"
		}
		return `"` + arg.Text + `"`
	case webgl.ArgTexts:
		return either("[", "{") + `"` + strings.ReplaceAll(arg.Text, "\n", `", "`) + `"` + either("]", "}")
	case webgl.ArgObject:
		switch {
		case arg.Object != nil:
			return arg.Object.Label
		case strings.HasPrefix(e.Name, "uniform"):
			return either("null", "-1")
		case strings.HasPrefix(e.Name, "tex"):
			return either("null", "NULL")
		}
		return either("null", "0")
	case webgl.ArgFloats:
		var values []string
		for _, value := range e.leading[:min(int(arg.Number)/4, len(e.leading))] {
			values = append(values, spellNumber(float64(value)))
		}
		if int(arg.Number)/4 > len(values) {
			values = append(values, "…")
		}
		return either("[", "{") + strings.Join(values, ", ") + either("]", "}")
	default:
		return "data"
	}
}

func spellNumber(number float64) string {
	if number == math.Trunc(number) {
		// Adding zero turns -0 into 0.
		return strconv.FormatFloat(number+0, 'f', 0, 64)
	}
	return strconv.FormatFloat(number, 'g', 4, 32)
}

// queriesInC are the calls whose answer C takes through a pointer.
var queriesInC = map[string]string{
	"getParameter":        "GetIntegerv",
	"getBufferParameter":  "GetBufferParameteriv",
	"getProgramParameter": "GetProgramiv",
	"getShaderParameter":  "GetShaderiv",
}

// spellInC adds what C passes and JavaScript does not: sizes, counts and
// pointers.
func (e *entry) spellInC(args []string) string {
	name, assignment := strings.ToUpper(e.Name[:1])+e.Name[1:], e.assignment()
	size, carries := e.dataBytes()
	switch e.Name {
	case "createProgram", "createShader", "deleteProgram", "deleteShader", "deleteSync":
	case "getExtension":
		return "// WebGL only: getExtension(" + args[0] + ")"
	case "bufferData":
		if carries {
			args = slices.Insert(args, 1, strconv.Itoa(size))
		} else {
			args = slices.Insert(args, 2, "NULL")
		}
	case "bufferSubData", "getBufferSubData":
		args = slices.Insert(args, 2, strconv.Itoa(size))
	case "vertexAttribPointer":
		args[5] = "(void*)" + args[5]
	case "drawElements", "drawElementsInstanced":
		args[3] = "(void*)" + args[3]
	case "uniformMatrix4fv":
		args = slices.Insert(args, 1, strconv.Itoa(size/64))
	case "uniform1fv":
		args = slices.Insert(args, 1, strconv.Itoa(size/4))
	case "shaderSource":
		args = []string{args[0], "1", "&source", "NULL"}
	case "transformFeedbackVaryings":
		args = slices.Insert(args, 1, strconv.Itoa(strings.Count(e.Args[1].Text, "\n")+1))
	default:
		if query, found := queriesInC[e.Name]; found {
			name, args = query, append(args, "&result")
		} else if kind, found := strings.CutPrefix(e.Name, "create"); found {
			name, args, assignment = "Gen"+plural(kind), []string{"1", "&" + e.Result.Label}, ""
		} else if strings.HasPrefix(e.Name, "delete") {
			name, args = plural(name), []string{"1", "&" + args[0]}
		}
	}
	return assignment + "gl" + name + "(" + strings.Join(args, ", ") + ");"
}

func plural(noun string) string { return strings.Replace(noun+"s", "Querys", "Queries", 1) }

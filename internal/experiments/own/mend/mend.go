// Package mend writes, in a reader's own language, the lines that clear a finding.
package mend

import (
	"maps"
	"slices"
	"strings"

	"instancinglab/internal/diagnose"
	"instancinglab/internal/glstate"
	"instancinglab/internal/listing"
	"instancinglab/webgl"
)

// Block is some lines, and the place where they belong. The page has the words for each place.
type Block struct {
	Place string
	// Line is a shader's line where Removed starts, or 0.
	Line           int
	Removed, Added []string
}

// For gives no blocks where only the reader can know the right lines.
func For(found *diagnose.Found, language listing.Language) []Block {
	draw, w := found.Draw, &Writer{Language: language}
	text := func(name string) string { return found.Args[name].(string) }
	count := func(name string) int { return found.Args[name].(int) }
	block := func(place string, lines ...string) []Block { return []Block{{Place: place, Added: lines}} }
	if found.Wanted != nil {
		return block("setUp", pointerLines(w, draw, found.Wanted)...)
	}
	switch found.Code {
	case "emptyBuffer", "shortBuffer", "sameData":
		w.bind(&glstate.Buffer{Label: text("buffer")})
		size := number(count("elements")) + " * " + number(count("step"))
		upload := w.Statement("bufferData", "gl.ARRAY_BUFFER", "data", "gl.STATIC_DRAW") + " // data.byteLength: " + size
		if language == listing.CPP {
			upload = w.Statement("bufferData", "GL_ARRAY_BUFFER", size, "data", "GL_STATIC_DRAW")
		}
		blocks := block("upload", w.texts()[0], upload)
		if call := draw.DrawCall; found.Code == "shortBuffer" && count("instances") > 1 {
			call.Instances = count("instances")
			blocks = append(blocks, redrawn("orDraw", language, draw, call)...)
		}
		return blocks
	case "shortMesh", "shortIndices", "indexType":
		call := draw.DrawCall
		if call.Count = count("count"); found.Code != "shortMesh" {
			call.IndexType = found.Args["indexType"].(webgl.Enum)
		}
		return redrawn("draw", language, draw, call)
	case "swappedCounts":
		call := draw.DrawCall
		call.Count, call.Instances = call.Instances, call.Count
		return redrawn("draw", language, draw, call)
	case "indexOffset":
		call := draw.DrawCall
		call.First = 0
		return redrawn("draw", language, draw, call)
	case "noProgramInUse":
		return block("beforeDraw", w.Statement("useProgram", "program"))
	case "noVertexArray":
		return block("beforeDraw", w.Statement("bindVertexArray", "VAO"))
	case "noIndexBuffer":
		w.BindVertexArray(draw.Array)
		w.BindIndices(&glstate.Buffer{Label: "EBO"})
		return block("setUp", w.texts()...)
	case "zeroUniform":
		return block("beforeDraw", uniformLines(language, text("input"), text("type"), count("of"))...)
	case "zeroMatrices":
		if language == listing.CPP {
			return block("identity", "glm::"+text("type")+" model = glm::"+text("type")+"(1.0f);")
		}
		return block("identity", "const model = new Float32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);")
	case "sentByRows", "readByRows":
		start, end := count("start"), count("end")
		return edited("vertex", draw.Program.Vertex, []edit{{start, end, "transpose(" + draw.Program.Vertex.Source[start:end] + ")"}})
	case "sharedLocation":
		return block("vertex", "layout (location = "+number(count("wanted"))+") in "+text("type")+" "+text("other")+";")
	case "noInstanceData":
		return instanced(language, draw, placingUniform(draw.Program))
	case "couldInstance":
		return instanced(language, draw, draw.Varying())
	}
	return nil
}

// redrawn gives nothing if too little of the draw would be left.
func redrawn(place string, language listing.Language, draw *diagnose.Draw, call glstate.DrawCall) []Block {
	if call.Count < draw.Corners() {
		return nil
	}
	return []Block{{Place: place, Removed: []string{AsMade(language, draw, draw.DrawCall)}, Added: []string{AsMade(language, draw, call)}}}
}

func pointerLines(w *Writer, draw *diagnose.Draw, wanted map[int]glstate.Pointer) []string {
	locations := slices.Sorted(maps.Keys(wanted))
	binding, base := bindingFor(draw, locations, wanted[locations[0]])
	w.BindVertexArray(draw.Array)
	for _, location := range locations {
		from := draw.Attribute(location)
		to := diagnose.Attribute{Pointer: wanted[location], Location: location, Binding: binding, RelativeOffset: wanted[location].Offset - base}
		// A location on another binding point has to be set up anew.
		if from.Binding != binding && binding >= 0 {
			from.Buffer = nil
		}
		w.Change(from.Pointer, to)
	}
	return w.texts()
}

// bindingFor is -1 in a program that uses no binding points. Otherwise it is the one that the
// locations have to themselves, or a free one. Base is the offset that goes with it.
func bindingFor(draw *diagnose.Draw, locations []int, first glstate.Pointer) (binding, base int) {
	binding, base = -1, first.Offset
	isTaken := map[int]bool{}
	for _, each := range draw.Attributes {
		isTaken[each.Binding], isTaken[each.Location] = true, true
	}
	for _, each := range draw.Attributes {
		if slices.Contains(locations, each.Location) && each.Binding >= 0 && each.Buffer == first.Buffer {
			return each.Binding, min(each.Offset-each.RelativeOffset, first.Offset)
		}
		for free := glstate.Locations - 1; each.Binding >= 0 && first.Buffer != nil && free >= 0; free-- {
			if !isTaken[free] {
				binding = free
			}
		}
	}
	return binding, base
}

func uniformLines(language listing.Language, name, glslType string, elements int) []string {
	setter, value := "uniformMatrix"+strings.TrimPrefix(glslType, "mat")+"fv", name[strings.LastIndexAny(name, ".]")+1:]
	location := strings.TrimSuffix(language.Statement("getUniformLocation", "program", `"`+name+`"`), ";")
	args := []string{location, "false", value}
	if language == listing.CPP {
		args = []string{location, number(elements), "GL_FALSE", "&" + value + strings.Repeat("[0]", min(elements, 2)+1)}
	}
	return []string{language.Statement("useProgram", "program"), language.Statement(setter, args...)}
}

// placingUniform is the one that most likely says where the object is, if there is one.
func placingUniform(program *diagnose.Program) []diagnose.Uniform {
	for _, word := range []string{"model", "world", "offset", "transform"} {
		for _, uniform := range program.Uniforms {
			if name := strings.ToLower(uniform.Name); strings.Contains(name, word) && !strings.Contains(name, "view") && program.Vertex.Places(uniform.Name) {
				return []diagnose.Uniform{uniform}
			}
		}
	}
	return nil
}

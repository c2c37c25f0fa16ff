package mend

import (
	"slices"
	"strings"

	"instancinglab/internal/diagnose"
	"instancinglab/internal/diagnose/glsl"
	"instancinglab/internal/glstate"
	"instancinglab/internal/listing"
	"instancinglab/webgl"
)

// member is a uniform that becomes part of each instance's data. Its Location is that of its new input.
type member struct {
	glstate.Variable
	// input is the new input's name, and floats its type.
	input, floats string
	offset        int
}

// instanced writes a program again, so that some of its uniforms are attributes. It gives nothing if
// they are arrays or parts of a struct, or do not fit in the free locations.
func instanced(language listing.Language, draw *diagnose.Draw, uniforms []diagnose.Uniform) []Block {
	program, location, stride := draw.Program, 0, 0
	for _, attribute := range draw.Attributes {
		location = attribute.Location + 1
	}
	var members []member
	for _, uniform := range uniforms {
		isInFragment := program.Fragment.Uniform(uniform.Name) != nil
		if uniform.Elements > 1 || !isInFragment && program.Vertex.Uniform(uniform.Name) == nil || isInFragment && program.HasLaterStage {
			return nil
		}
		each := member{uniform.Variable, uniform.Name, floatsFor(uniform.Variable), stride}
		if each.Location = location; isInFragment || each.floats != each.Type {
			each.input = "instance" + strings.ToUpper(each.Name[:1]) + each.Name[1:]
		}
		members, location, stride = append(members, each), location+each.Columns, stride+each.Bytes()
	}
	if len(members) == 0 || location > glstate.Locations || stride > glstate.MostStride || program.Vertex.Main.Text == "" {
		return nil
	}
	blocks := slices.Concat(edited("vertex", program.Vertex, vertexEdits(program, members)), edited("fragment", program.Fragment, fragmentEdits(program, members)))
	if !hasLayouts(program.Vertex) {
		binding := Block{Place: "link"}
		for _, each := range members {
			binding.Added = append(binding.Added, language.Statement("bindAttribLocation", "program", number(each.Location), `"`+each.input+`"`))
		}
		blocks = append(blocks, binding)
	}
	return append(blocks, hostBlocks(language, draw, members, stride)...)
}

// floatsFor is the type with the same shape. Integers travel as floats, so that one array holds everything.
func floatsFor(variable glstate.Variable) string {
	switch {
	case variable.Columns > 1:
		return variable.Type
	case variable.Size > 1:
		return "vec" + number(variable.Size)
	}
	return "float"
}

func hasLayouts(shader *glsl.Shader) bool { return shader.Version() >= "300" }

// keyword is that of GLSL 1.30 and later, or the older one.
func keyword(shader *glsl.Shader, newer, older string) string {
	if shader.Version() >= "130" {
		return newer
	}
	return older
}

// redeclare replaces the declarations of the members that a shader has as uniforms. It gives those that it has not.
func redeclare(shader *glsl.Shader, members []member, declare func(member) string) (edits []edit, absent []member) {
	for _, each := range members {
		tokens := shader.Uniform(each.Name)
		if tokens == nil {
			absent = append(absent, each)
			continue
		}
		start, end := tokens[0].At, tokens[len(tokens)-1].End()
		if at := slices.IndexFunc(edits, func(earlier edit) bool { return earlier.start == start }); at >= 0 {
			edits[at].text += "\n" + declare(each)
			continue
		}
		// One declaration may have several names.
		var kept []string
		for index, token := range tokens[:len(tokens)-1] {
			isMember := slices.ContainsFunc(members, func(other member) bool { return other.Name == token.Text })
			if next := tokens[index+1].Text; (next == "," || next == ";") && !isMember {
				kept = append(kept, "uniform "+each.Type+" "+token.Text+";")
			}
		}
		edits = append(edits, edit{start, end, strings.Join(append(kept, declare(each)), "\n")})
	}
	return edits, absent
}

func vertexEdits(program *diagnose.Program, members []member) []edit {
	shader, assignments := program.Vertex, ""
	declare := func(each member) string {
		lines := keyword(shader, "in ", "attribute ") + each.floats + " " + each.input + ";"
		if hasLayouts(shader) {
			lines = "layout (location = " + number(each.Location) + ") " + lines
		}
		if each.input == each.Name {
			return lines
		}
		value, qualifier := each.input, ""
		if each.floats != each.Type {
			value = each.Type + "(" + value + ")"
		}
		if program.Fragment.Uniform(each.Name) != nil {
			qualifier = keyword(shader, "flat out ", "varying ")
		}
		assignments += "\n  " + each.Name + " = " + value + ";"
		return lines + "\n" + qualifier + each.Type + " " + each.Name + ";"
	}
	edits, absent := redeclare(shader, members, declare)
	for _, each := range absent {
		edits = append(edits, edit{shader.MainStart, shader.MainStart, declare(each) + "\n"})
	}
	if assignments != "" {
		edits = append(edits, edit{shader.Main.End(), shader.Main.End(), assignments})
	}
	return edits
}

func fragmentEdits(program *diagnose.Program, members []member) []edit {
	edits, _ := redeclare(program.Fragment, members, func(each member) string {
		// GLSL ES may have no default precision.
		precision := ""
		for _, token := range program.Fragment.Uniform(each.Name) {
			if token.Text == "lowp" || token.Text == "mediump" || token.Text == "highp" {
				precision = token.Text + " "
			}
		}
		return keyword(program.Fragment, "flat in ", "varying ") + precision + each.Type + " " + each.Name + ";"
	})
	return edits
}

func hostBlocks(language listing.Language, draw *diagnose.Draw, members []member, stride int) []Block {
	buffer := &glstate.Buffer{Label: "instanceVBO"}
	pointers := &Writer{Language: language}
	pointers.BindVertexArray(draw.Array)
	var fields, values []string
	for _, each := range members {
		for column := range each.Columns {
			format := glstate.Format{Size: each.Size, Type: webgl.FLOAT, Stride: stride, Offset: each.offset + 4*each.Size*column}
			pointer := glstate.Pointer{Enabled: true, Buffer: buffer, Format: format, Divisor: 1}
			pointers.Change(glstate.Pointer{}, diagnose.Attribute{Pointer: pointer, Location: each.Location + column, Binding: -1})
		}
		inCPP, value := strings.Replace("glm::"+each.floats, "glm::float", "float", 1), each.Name
		if language == listing.CPP && each.floats != each.Type {
			value = inCPP + "(" + value + ")"
		} else if language != listing.CPP && each.floats != "float" {
			value = "..." + value
		}
		fields, values = append(fields, "  "+inCPP+" "+each.Name+";"), append(values, value)
	}

	ending := &Writer{Language: language}
	ending.BindVertexArray(draw.Array)
	ending.bind(buffer)
	once := []string{"const instanceVBO = gl.createBuffer();"}
	before, each := "const instances = [];", "instances.push("+strings.Join(values, ", ")+");"
	upload, count := []string{"new Float32Array(instances)"}, "instances.length / "+number(stride/4)
	if language == listing.CPP {
		once = slices.Concat([]string{"struct Instance {"}, fields, []string{"};", "GLuint instanceVBO;", "glGenBuffers(1, &instanceVBO);"})
		before, each = "std::vector<Instance> instances;", "instances.push_back({"+strings.Join(values, ", ")+"});"
		upload, count = []string{"instances.size() * sizeof(Instance)", "instances.data()"}, "(GLsizei)instances.size()"
	}
	ending.add("", -1, "bufferData", slices.Concat([]string{language.Constant("ARRAY_BUFFER")}, upload, []string{language.Constant("DYNAMIC_DRAW")})...)
	return []Block{
		{Place: "once", Added: append(once, pointers.texts()...)},
		{Place: "beforeLoop", Added: []string{before}},
		{Place: map[bool]string{true: "newLoop", false: "inLoop"}[draw.Instances > 1], Added: []string{each}},
		{Place: "afterLoop", Added: append(ending.texts(), DrawLine(language, draw.DrawCall, count, 0))},
	}
}

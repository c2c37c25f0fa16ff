package forest

import (
	_ "embed" // for the source shown beside the picture
	"strings"

	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/lab"
	"instancinglab/internal/listing"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed trees.go
var source string

// code is the question's part of the Go and of the shaders, which are the same in
// any language. The calls in C++ and WebGL come from generateCode.
func code(values param.Values) []lab.Excerpt {
	region := values.Text("question")
	if region == "species" && values.On("multidraw") && values.Text("code") != string(listing.CPP) {
		region = "multidraw"
	}
	excerpts := []lab.Excerpt{lab.Cut("internal/experiments/forest/trees.go", source, region)}
	shader := "forest/tree.glsl"
	switch region {
	case "normals":
		excerpts = append(excerpts, lab.Shader("forest/forest.vert", region).Always())
	case "leaves":
		shader = "forest/finish.glsl"
	case "speed":
		shader = "forest/impostor.vert"
	}
	return append(excerpts, lab.Shader(shader, region).Always())
}

// generateCode writes the question's calls in C++ or WebGL, by running trees.go with no
// browser behind it. It takes the whole forest, so that the numbers keep still
// while the camera turns.
func (f *forest) generateCode(frame *lab.Frame) []lab.Excerpt {
	if frame.Language() == listing.Go || f.sent == 0 {
		return nil
	}
	gl, all := webgl.NewOffline(nil), f.whole()
	question, caption := frame.Values.Text("question"), "forest.calls"
	together := question == "species" && f.drawsTogether()
	if together && frame.Language() == listing.CPP {
		together, caption = false, "forest.callsApart"
	}
	var calls listing.Transcript
	calls.Record(gl, func() {
		switch question {
		case "looks":
			gl.BindVertexArray(f.mesh.VertexArray)
			enableTrees(gl, treeLocations[0], 1)
		case "edit":
			slot := max(f.last.place, 0)
			if frame.Values.Text("upload") == "one" {
				f.uploadTrees(gl, slot, slot+1)
				break
			}
			for species := range f.kit.Cylinders {
				f.uploadTrees(gl, int(all.first[species]), int(f.instances.List(species).End))
			}
		case "leaves":
			f.setEdges(gl, true)
		case "speed":
			f.copyRuns(gl, []woods.Run{f.instances.List(0), f.instances.List(1), f.instances.List(2)}[:len(f.kit.Cylinders)])
			all = batches{buffer: f.inView}
			all.trees[woods.Cards] = int32(f.instances.Standing())
			f.drawCards(gl, &all)
			return
		}
		f.drawMeshes(gl, &all, together, func(render.Part) {})
	})
	return []lab.Excerpt{{Caption: caption, Code: strings.Join(calls.Lines(frame.Language()), "\n")}}
}

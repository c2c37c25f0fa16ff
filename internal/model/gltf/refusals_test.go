package gltf

import (
	"math"
	"strings"
	"testing"

	"instancinglab/internal/model"
	"instancinglab/internal/model/modeltest"
)

func TestRefusedDocuments(t *testing.T) {
	require := func(name string) file { return triangle().glb(`"asset"`, `"extensionsRequired":["`+name+`"],"asset"`) }
	nodes := func(json string) file { return triangle().glb(`{"mesh":0}`, json) }
	first := func(from, to string) file {
		f := triangle()
		f.accessors[0] = strings.Replace(f.accessors[0], from, to, 1)
		return f.glb()
	}
	infinite := &fixture{primitives: `{"attributes":{"POSITION":0}}`}
	infinite.accessor("VEC3", []float32{0, 0, 0, 1, 0, 0, 0, float32(math.Inf(1)), 0}, "")
	image, all := painted("{"+textured+"}", green), spellings()

	for _, test := range []struct {
		given        file
		code, detail string
	}{
		{require("KHR_draco_mesh_compression"), model.Compressed, "Draco"},
		{require("EXT_meshopt_compression"), model.Compressed, "meshopt"},
		{require("KHR_texture_basisu"), model.CompressedImages, ""},
		{image.glb(`"source":0`, `"extensions":{"KHR_texture_basisu":{"source":0}}`), model.CompressedImages, ""},
		{require("ACME_voxels"), model.UnknownExtension, "ACME_voxels"},
		{triangle().glb("2.0", "1.0"), model.OtherVersion, "1.0"},
		{triangle().glb(`"nodes"`, `nodes`), model.BadJSON, "syntax"},
		{triangle().glb(`"attributes"`, `"mode":1,"attributes"`), model.NoFaces, ""},
		{nodes(`{"mesh":0,"scale":[0,0,0]}`), model.NoSize, ""},
		{nodes(`{"mesh":0,"scale":[1,0,0]}`), model.NoArea, ""},

		{nodes(`{"mesh":0,"children":[0]}`), model.NodeCycle, "nodes[0]"},
		{nodes(`{"children":[1]},{"children":[2]},{"children":[1]}`), model.NodeCycle, "nodes[1]"},
		{nodes(`{"children":[1,1]},{"mesh":0}`), model.NodeCycle, "nodes[1]"},
		{nodes(`{"children":[1]}`), model.OutOfBounds, "nodes[0].children[0]"},
		{nodes(`{"mesh":1}`), model.OutOfBounds, "nodes[0].mesh"},
		{nodes(`{"mesh":0.5}`), model.BadValue, "nodes[0].mesh"},
		{nodes(`{"mesh":0,"scale":[1,1]}`), model.BadValue, "nodes[0].scale"},
		{nodes(`7`), model.BadValue, "nodes[0]"},
		{nodes(strings.Repeat("{},", maxEntries) + "{}"), model.TooManyEntries, "200000"},

		{first(`"count":3`, `"count":4`), model.OutOfBounds, "accessors[0]"},
		{first(`"count":3`, `"count":-3`), model.BadValue, "accessors[0].count"},
		{first(`"count":3`, `"count":1e30`), model.OutOfBounds, "accessors[0].count"},
		{first(`"count":3`, `"count":3,"byteOffset":4`), model.OutOfBounds, "accessors[0]"},
		{first(`"VEC3"`, `"VEC2"`), model.BadValue, "accessors[0].type"},
		{first(`5126`, `5124`), model.BadValue, "accessors[0].componentType"},
		{first(`"bufferView":0,"componentType":5126,"count":3`, `"componentType":5126,"count":2000000000`), model.TooManyTriangles, "2000000"},
		{triangle().glb(`"byteLength":24`, `"byteLength":24,"byteStride":4`, `"NORMAL":1`, `"NORMAL":1,"JOINTS_0":2`), model.BadValue, "bufferViews[2].byteStride"},
		{triangle().glb(`"byteOffset":36`, `"byteOffset":64`), model.OutOfBounds, "bufferViews[1]"},
		{triangle().glb(`"byteLength":96`, `"byteLength":97`), model.OutOfBounds, "buffers[0].byteLength"},
		{triangle().glb(`"bufferView":1,"componentType":5126,"count":3`, `"bufferView":1,"componentType":5126,"count":2`),
			model.OutOfBounds, "meshes[0].primitives[0].attributes.NORMAL"},
		{all["indexed by bytes"].glb(`"POSITION":3`, `"POSITION":0`), model.OutOfBounds, "meshes[0].primitives[0].indices"},
		{all["sparse"].glb(`"indices":{"bufferView":3`, `"indices":{"bufferView":0,"byteOffset":3`), model.OutOfBounds, "accessors[3].sparse.indices"},
		{skinned().glb(`"joints":[1,2]`, `"joints":[1]`), model.OutOfBounds, "accessors[4]"},
		{infinite.glb(), model.BadValue, "meshes[0].primitives[0].attributes.POSITION"},
		{triangle().glb(`"byteLength":96`, `"uri":"data:,none","byteLength":96`), model.BadValue, "buffers[0].uri"},
		{triangle().glb(`"byteLength":96`, `"uri":"a.bin","byteLength":96`), model.MissingBuffer, "a.bin"},
	} {
		read(test.given).Refused(t, modeltest.Problem(test.code, "a.glb", 0, test.detail))
	}
}

func TestRefusedFiles(t *testing.T) {
	whole := triangle().glb().Content
	for content, want := range map[string][2]string{
		whole[:len(whole)-5]:                {model.CutShort, "5"},
		whole[:9]:                           {model.CutShort, "11"},
		"glTF\x01" + whole[5:]:              {model.OtherVersion, "1"},
		whole[:14] + "\x01" + whole[15:]:    {model.BadValue, "chunks[0]"},
		`{"message":"Not Found"}`:           {model.NotAModel, `{"message":"Not Found"}`},
		"404: Not Found":                    {model.NotAModel, "404: Not Found"},
		"<!doctype html>":                   {model.WebPage},
		"version https://git-lfs.example/1": {model.LFSPointer},
	} {
		read(file{Name: "a.glb", Content: content}).Refused(t, modeltest.Problem(want[0], "a.glb", 0, want[1]))
	}
	json := file{Name: "a.gltf", Content: triangle().json(`"uri":"a.bin",`)}
	read(json, file{Name: "a.bin", Content: "short"}).Refused(t, modeltest.Problem(model.CutShort, "a.bin", 0, "91"))
	read(json, file{Name: "a.bin", Content: "version https://git-lfs"}).Refused(t, modeltest.Problem(model.LFSPointer, "a.bin", 0, ""))
}

func TestTooManyInstancesAreRefusedBeforeAnyBufferIsRead(t *testing.T) {
	f := instanced()
	f.accessors[3] = `{"componentType":5126,"count":2000000000,"type":"VEC3"}`
	page := modeltest.Page{Files: []file{f.glb(`,"ROTATION":4`, "")}}
	page.Import(readers).Refused(t, modeltest.Problem(model.TooManyTriangles, "a.glb", 0, "2000000"))
	modeltest.Equal(t, "the last need", page.Requests[len(page.Requests)-2].Need, model.NeedJSON)
}

package obj

import (
	"path"
	"slices"
	"strings"
)

// File is a dropped file, before it is read.
type File struct {
	Name string
	Size int
}

// Choose sorts dropped files by extension, whatever its case, and returns the
// indices of the one OBJ, of the MTL files and of the images that a browser
// can decode. Other files are ignored. On a refusal, model is -1.
func Choose(files []File) (model int, libraries, images []int, err error) {
	model = -1
	for index, file := range files {
		if isJunk(file.Name) {
			continue
		}
		switch extension(file.Name) {
		case ".obj":
			if model >= 0 {
				return -1, nil, nil, place{file: files[model].Name}.problem(SeveralModels, file.Name)
			}
			model = index
		case ".mtl":
			libraries = append(libraries, index)
		case ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".avif", ".gif", ".bmp":
			images = append(images, index)
		}
	}
	if model < 0 {
		return -1, nil, nil, whyNoModel(files)
	}
	for _, index := range slices.Concat([]int{model}, libraries, images) {
		if files[index].Size > MaxBytes {
			return -1, nil, nil, tooLarge(files[index].Name)
		}
	}
	return model, libraries, images, nil
}

// whyNoModel names the file that the reader probably took for a model.
func whyNoModel(files []File) error {
	for _, file := range files {
		if isJunk(file.Name) {
			continue
		}
		at := place{file: file.Name}
		switch suffix := extension(file.Name); suffix {
		case ".gltf":
			return at.problem(OtherFormat, "glTF")
		case ".blend":
			return at.problem(OtherFormat, "Blender")
		case ".glb", ".fbx", ".stl", ".ply", ".dae", ".3ds", ".3mf", ".3dm", ".max", ".ma", ".mb",
			".c4d", ".skp", ".usd", ".usda", ".usdc", ".usdz", ".abc", ".x3d", ".wrl", ".vrm",
			".pmx", ".pmd", ".vox", ".off", ".lwo", ".step", ".stp", ".iges", ".igs", ".dxf", ".dwg":
			return at.problem(OtherFormat, strings.ToUpper(suffix[1:]))
		case ".zip", ".rar", ".7z", ".tar", ".gz", ".tgz":
			return at.problem(Archive, strings.ToUpper(suffix[1:]))
		}
	}
	return &Problem{Code: NoModel}
}

// isJunk recognises the shadow files that macOS leaves in archives and on
// foreign disks; they carry the extension of the real file.
func isJunk(name string) bool {
	return strings.HasPrefix(baseKey(name), "._")
}

func extension(name string) string {
	return path.Ext(baseKey(name))
}

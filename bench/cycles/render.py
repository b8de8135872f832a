"""Renders a recipe of single boxes and spheres with Blender Cycles on the CPU, with nothing that adds bias.

    blender -b --factory-startup -P render.py -- JOB.json

JOB holds a recipe with every default filled in and linear colours, a size, and a list of renders.
Each render's linear RGBA floats go to its file, bottom row first, and its time to standard output.
"""
import json
import math
import sys
import time

import bpy
import numpy
from mathutils import Matrix, Vector

# Kerf's +Y is up, and Blender's +Z.
TO_BLENDER = Matrix(((1, 0, 0), (0, 0, -1), (0, 1, 0)))
BOX_FACES = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))


def node(tree, kind, **inputs):
    made = tree.nodes.new("ShaderNode" + kind)
    for name, value in inputs.items():
        made.inputs[name].default_value = value
    return made


def material_of(spec):
    material = bpy.data.materials.new("material")
    material.use_nodes = True
    tree, color = material.node_tree, (*spec["color"], 1)
    if spec["type"] == "diffuse":
        surface = node(tree, "BsdfDiffuse", Color=color)
    else:
        surface = node(tree, {"metal": "BsdfGlossy", "glass": "BsdfGlass"}[spec["type"]], Color=color, Roughness=spec["roughness"])
        surface.distribution = "MULTI_GGX" if spec["roughness"] else "SHARP"
        if spec["type"] == "glass":
            surface.inputs["IOR"].default_value = spec["ior"]
    if any(spec["emission"]):
        total = node(tree, "AddShader")
        tree.links.new(surface.outputs[0], total.inputs[0])
        tree.links.new(node(tree, "Emission", Color=(*spec["emission"], 1)).outputs[0], total.inputs[1])
        surface = total
    tree.links.new(surface.outputs[0], tree.nodes["Material Output"].inputs["Surface"])
    return material


def link(data):
    made = bpy.data.objects.new("object", data)
    bpy.context.scene.collection.objects.link(made)
    return made


def add_boxes(boxes, materials, slots):
    corners = [
        TO_BLENDER @ Vector((x, y, z))
        for low, high in ((box["min"], box["max"]) for box in boxes)
        for x in (low[0], high[0])
        for y in (low[1], high[1])
        for z in (low[2], high[2])
    ]
    mesh = bpy.data.meshes.new("boxes")
    mesh.from_pydata(corners, [], [[8 * index + corner for corner in face] for index in range(len(boxes)) for face in BOX_FACES])
    for material in materials:
        mesh.materials.append(material)
    mesh.polygons.foreach_set("material_index", [slot for slot in slots for _ in BOX_FACES])
    return link(mesh)


def add_objects(recipe, sphere_detail):
    materials = {name: material_of(spec) for name, spec in recipe["materials"].items()}
    boxes = [each for each in recipe["objects"] if "box" in each]
    names = list(materials)
    add_boxes([each["box"] for each in boxes], materials.values(), [names.index(each["material"]) for each in boxes])
    meshes = {}
    for each in (each for each in recipe["objects"] if "sphere" in each):
        if each["material"] not in meshes:
            bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=sphere_detail)
            bpy.ops.object.shade_smooth()
            meshes[each["material"]] = bpy.context.object.data
            bpy.context.object.data.materials.append(materials[each["material"]])
            bpy.data.objects.remove(bpy.context.object)
        ball = link(meshes[each["material"]])
        ball.location = TO_BLENDER @ Vector(each["sphere"]["center"])
        ball.scale = (each["sphere"]["radius"],) * 3
        ball.cycles.shadow_terminator_geometry_offset = 0


def add_camera(spec):
    lens = bpy.data.cameras.new("camera")
    lens.sensor_fit = "VERTICAL"
    lens.angle_y = math.radians(spec["fov"])
    lens.clip_start = 1e-4
    if spec["aperture"]:
        lens.dof.use_dof = True
        lens.dof.focus_distance = spec["focus"]
        lens.dof.aperture_fstop = lens.lens / 1000 / (2 * spec["aperture"])
    camera = bpy.context.scene.camera = link(lens)
    camera.location = TO_BLENDER @ Vector(spec["position"])
    view = TO_BLENDER @ (Vector(spec["target"]) - Vector(spec["position"]))
    camera.rotation_euler = view.to_track_quat("-Z", "Y").to_euler()


def add_sky(spec):
    world = bpy.context.scene.world = bpy.data.worlds.new("sky")
    world.use_nodes = True
    background = world.node_tree.nodes["Background"]
    background.inputs["Color"].default_value = (*spec["color"], 1)
    background.inputs["Strength"].default_value = spec["strength"]
    if "panorama" in spec:
        tree = world.node_tree
        # The middle of a panorama is +X in Blender, and -Z in Kerf.
        turned = node(tree, "Mapping", Rotation=(0, 0, math.radians(-90 - spec["rotation"])))
        picture = node(tree, "TexEnvironment")
        picture.image = bpy.data.images.load(spec["panorama"])
        tree.links.new(node(tree, "TexCoord").outputs["Generated"], turned.inputs[0])
        tree.links.new(turned.outputs[0], picture.inputs[0])
        tree.links.new(picture.outputs[0], background.inputs["Color"])


def add_fog(spec):
    material = bpy.data.materials.new("fog")
    material.use_nodes = True
    tree = material.node_tree
    tree.nodes.remove(tree.nodes["Principled BSDF"])
    settings = {"Color": (*spec["color"], 1), "Density": spec["density"]}
    total = node(tree, "AddShader")
    tree.links.new(node(tree, "VolumeScatter", Anisotropy=spec["forwardness"], **settings).outputs[0], total.inputs[0])
    tree.links.new(node(tree, "VolumeAbsorption", **settings).outputs[0], total.inputs[1])
    tree.links.new(total.outputs[0], tree.nodes["Material Output"].inputs["Volume"])
    bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=6, radius=spec["radius"], location=TO_BLENDER @ Vector(spec["center"]))
    bpy.context.object.data.materials.append(material)


def import_model(scene, path):
    # Blender 3.4's importer uses a name that NumPy 1.24 took away.
    numpy.bool = bool
    started = time.perf_counter()
    bpy.ops.import_scene.gltf(filepath=path)
    print(f"\nimported: {time.perf_counter() - started}", flush=True)
    scene.camera = next(each for each in scene.objects if each.type == "CAMERA")


def drop_fresnel():
    """A glTF's metal turns white at a grazing angle. Kerf's keeps its colour."""
    for tree in (material.node_tree for material in bpy.data.materials):
        given = tree.nodes["Principled BSDF"].inputs
        if given["Metallic"].default_value == 1 and not any(given["Emission"].default_value[:3]):
            metal = node(tree, "BsdfGlossy", Color=given["Base Color"].default_value, Roughness=given["Roughness"].default_value)
            tree.links.new(metal.outputs[0], tree.nodes["Material Output"].inputs["Surface"])


def configure(scene, size):
    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = size["width"], size["height"]
    scene.render.use_persistent_data = True
    scene.render.use_compositing = False
    scene.render.image_settings.file_format = "OPEN_EXR"
    scene.render.image_settings.color_depth = "32"
    for kind in ("max", "diffuse", "glossy", "transmission", "volume"):
        setattr(scene.cycles, kind + "_bounces", 256)
    for name in ("sample_clamp_direct", "sample_clamp_indirect", "blur_glossy", "light_sampling_threshold"):
        setattr(scene.cycles, name, 0)
    scene.cycles.use_denoising = scene.cycles.use_adaptive_sampling = False
    scene.cycles.pixel_filter_type = "BOX"


def render(scene, samples, seed):
    scene.cycles.samples, scene.cycles.seed = samples, seed
    scene.update_tag()
    started = time.perf_counter()
    bpy.ops.render.render()
    return time.perf_counter() - started


def main():
    with open(sys.argv[-1]) as file:
        job = json.load(file)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene, recipe = bpy.context.scene, job["recipe"]
    if "model" in job:
        import_model(scene, job["model"])
        if job["isRace"]:
            drop_fresnel()
    else:
        add_objects(recipe, job["sphereDetail"])
        add_camera(recipe["camera"])
    add_sky(recipe["sky"])
    if recipe["fog"]["density"]:
        add_fog(recipe["fog"])
    configure(scene, job["size"])
    # The first render builds the tree, which the timed ones keep.
    render(scene, 1, 0)
    for each in job["renders"]:
        seconds = render(scene, each["samples"], each["seed"])
        bpy.data.images["Render Result"].save_render(each["file"] + ".exr")
        numpy.array(bpy.data.images.load(each["file"] + ".exr").pixels, "f4").tofile(each["file"])
        print(f"\nseconds: {seconds}", flush=True)


main()

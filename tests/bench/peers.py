"""Benchmarks Impetus against REBOUND, Chipmunk, MuJoCo and KDE Step. Impetus generates the initial conditions for both sides.

Usage: peers.py PROGRAM [SEED]. A peer that is not installed is skipped, and only Impetus is measured.
"""

import ctypes
import ctypes.util
import importlib
import importlib.util
import json
import math
import mmap
import os
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Scene = dict[str, Any]
Bodies = list[dict[str, float]]

PROGRAM = sys.argv[1]
SEED = int(sys.argv[2]) if len(sys.argv) > 2 else 1


def measure_seconds(operation: Callable[[], object], repeat_count: int = 3) -> float:
    durations = []
    for _ in range(repeat_count):
        start = time.perf_counter()
        operation()
        durations.append(time.perf_counter() - start)
    return min(durations)


def run_impetus(scene: Scene, end_time: float, *options: str) -> bytes:
    command = [PROGRAM, "run", "scene.json", "--until", repr(end_time), *options]
    Path("scene.json").write_text(json.dumps({"format": 2, **scene}))
    return subprocess.run(command, check=True, capture_output=True).stdout


def compute_bodies(scene: Scene, end_time: float) -> Bodies:
    return list(json.loads(run_impetus(scene, end_time, "--json"))["bodies"])


def measure_impetus(scene: Scene, end_time: float) -> float:
    """Returns the seconds to simulate `scene` to `end_time`, minus process startup and scene generation."""
    return measure_seconds(lambda: run_impetus(scene, end_time)) - measure_seconds(lambda: run_impetus(scene, 0))


def print_result(name: str, impetus_seconds: float, peer_seconds: float | None, accuracy: str = "") -> None:
    peer = f"{peer_seconds:9.3g} {peer_seconds / impetus_seconds:6.1f}×" if peer_seconds else f"{'–':>9} {'–':>7}"
    print(f"{name:34} {impetus_seconds:9.3g} {peer}  {accuracy}", flush=True)


def measure_rebound(bodies: Bodies, advance: Callable[[Any], object], **parameters: object) -> float | None:
    if not importlib.util.find_spec("rebound"):
        return None
    simulation = importlib.import_module("rebound").Simulation()
    for name, value in parameters.items():
        setattr(simulation, name, value)
    for body in bodies:
        simulation.add(m=body["mass"], x=body["x"], y=body["y"], vx=body["vx"], vy=body["vy"])
    return measure_seconds(lambda: advance(simulation))


def compute_force_error(parameters: Scene, bodies: Bodies) -> float:
    """Returns the RMS relative force error of 100 bodies, from one Euler step from rest: velocity = acceleration × step."""
    step, softening = parameters["time_step"], parameters["softening"]
    bodies_at_rest = [{**body, "vx": 0.0, "vy": 0.0} for body in bodies]
    stepped_bodies = compute_bodies({"lab": "gravity", "parameters": {**parameters, "integrator": "semi_implicit_euler"}, "bodies": bodies_at_rest}, step)
    points = [(body["mass"], complex(body["x"], body["y"])) for body in bodies]
    squared_errors = []
    for index in random.sample(range(len(bodies)), 100):
        target_position = points[index][1]
        exact = sum(mass * (position - target_position) / (abs(position - target_position) ** 2 + softening**2) ** 1.5 for mass, position in points)
        squared_errors.append(abs(complex(stepped_bodies[index]["vx"], stepped_bodies[index]["vy"]) / step / exact - 1) ** 2)
    return math.sqrt(sum(squared_errors) / len(squared_errors))


def benchmark_galaxy(count: int, method: str) -> None:
    step_count, step = 100, 1 / 1024
    parameters = {"G": 1, "softening": 0.01, "integrator": "leapfrog", "time_step": step, "force_method": method}
    scene = {"lab": "gravity", "parameters": {**parameters, "layout": "galaxy", "count": count, "seed": SEED, "total_mass": 1, "size": 1}}
    bodies = compute_bodies(scene, 0)
    max_coordinate = max(max(abs(body["x"]), abs(body["y"])) for body in bodies)
    tree = {"root_size": 2.2 * max_coordinate, "gravity": "tree", "opening_angle2": 0.5**2} if method == "tree" else {}
    peer_seconds = measure_rebound(bodies, lambda simulation: simulation.steps(1), softening=0.01, integrator="leapfrog", dt=step, **tree)
    print_result(f"{count:,} bodies, {method}, one step", measure_impetus(scene, step_count * step) / step_count, peer_seconds, f"RMS force error {compute_force_error(parameters, bodies):.1e}")


def compute_energy(bodies: Bodies, gravitational_constant: float) -> float:
    kinetic = math.fsum(body["mass"] * (body["vx"] ** 2 + body["vy"] ** 2) / 2 for body in bodies)
    pairs = [(a, b) for i, a in enumerate(bodies) for b in bodies[:i]] if gravitational_constant else []
    return kinetic - gravitational_constant * math.fsum(a["mass"] * b["mass"] / math.hypot(a["x"] - b["x"], a["y"] - b["y"]) for a, b in pairs)


def format_energy_drift(scene: Scene, end_time: float, gravitational_constant: float) -> str:
    before, after = (compute_energy(compute_bodies(scene, sample_time), gravitational_constant) for sample_time in (0, end_time))
    return f"energy error {abs(after / before - 1):.1e}"


def benchmark_orbits(name: str, bodies: Bodies, end_time: float) -> None:
    scene = {"lab": "gravity", "parameters": {"G": 1}, "bodies": bodies}
    peer_seconds = measure_rebound(bodies, lambda simulation: simulation.integrate(simulation.t + end_time), integrator="ias15")
    print_result(name, measure_impetus(scene, end_time), peer_seconds, format_energy_drift(scene, end_time, 1))


def create_comet_bodies(eccentricity: float) -> Bodies:
    """Returns two bodies at apoapsis of an orbit with `eccentricity` and period 2π, with the centre of mass at rest."""
    distance, speed = 1 + eccentricity, math.sqrt((1 - eccentricity) / (1 + eccentricity))
    return [{"mass": 1 - abs(mass_fraction), "radius": 1e-6, "x": mass_fraction * distance, "y": 0, "vx": 0, "vy": mass_fraction * speed} for mass_fraction in (-0.001, 0.999)]


class Point(ctypes.Structure):
    _fields_ = (("x", ctypes.c_double), ("y", ctypes.c_double))


def measure_chipmunk(parameters: Scene, bodies: Bodies, end_time: int) -> float | None:
    """Uses 60 steps per second and the spatial hash. Chipmunk multiplies two shapes' coefficients, so each gets the square root."""
    path = ctypes.util.find_library("chipmunk")
    if not path:
        return None
    library = ctypes.CDLL(path)
    double = ctypes.c_double

    def call_chipmunk(name: str, *arguments: object) -> ctypes.c_void_p:
        function = library[name]
        function.restype = ctypes.c_void_p
        return ctypes.c_void_p(function(*arguments))

    space, side, radius = call_chipmunk("cpSpaceNew"), parameters["width"], parameters["size"]
    call_chipmunk("cpSpaceSetGravity", space, Point(0, -parameters["gravity"]))
    call_chipmunk("cpSpaceSetCollisionSlop", space, double(radius / 100))
    call_chipmunk("cpSpaceUseSpatialHash", space, double(4 * radius), 10 * len(bodies))
    static_body = call_chipmunk("cpSpaceGetStaticBody", space)
    shapes = []
    for edge in (-1, side + 1):
        shapes.append(call_chipmunk("cpSegmentShapeNew", static_body, Point(edge, -1), Point(edge, side + 1), double(1)))
        shapes.append(call_chipmunk("cpSegmentShapeNew", static_body, Point(-1, edge), Point(side + 1, edge), double(1)))
    for body in bodies:
        ball = call_chipmunk("cpSpaceAddBody", space, call_chipmunk("cpBodyNew", double(body["mass"]), double(math.inf)))
        call_chipmunk("cpBodySetPosition", ball, Point(body["x"], body["y"]))
        call_chipmunk("cpBodySetVelocity", ball, Point(body["vx"], body["vy"]))
        shapes.append(call_chipmunk("cpCircleShapeNew", ball, double(radius), Point(0, 0)))
    for shape in shapes:
        call_chipmunk("cpShapeSetElasticity", shape, double(parameters["restitution"] ** 0.5))
        call_chipmunk("cpShapeSetFriction", shape, double(parameters["friction"] ** 0.5))
        call_chipmunk("cpSpaceAddShape", space, shape)
    return measure_seconds(lambda: [call_chipmunk("cpSpaceStep", space, double(1 / 60)) for _ in range(60 * end_time)], repeat_count=1)


def benchmark_box(name: str, count: int, end_time: int, gravity: float = 0, restitution: float = 1, friction: float = 0) -> None:
    side = 0.4 * math.sqrt(count)
    parameters = {"width": side, "height": side, "size": 0.1, "speed": 2.1, "count": count, "seed": SEED, "gravity": gravity,
                  "restitution": restitution, "wall_restitution": restitution, "friction": friction}
    scene = {"lab": "box", "parameters": parameters}
    if restitution == 1:
        accuracy = format_energy_drift(scene, end_time, 0)
    else:
        final_bodies = compute_bodies(scene, end_time)
        positions = [complex(body["x"], body["y"]) for body in final_bodies]
        min_distance = min(abs(a - b) for i, a in enumerate(positions) for b in positions[:i])
        accuracy = f"overlap {2 - min_distance / 0.1:.1%} of a radius, kinetic energy {compute_energy(final_bodies, 0):.1g} J"
    print_result(f"{name} of {count:,}, {end_time} s", measure_impetus(scene, end_time), measure_chipmunk(parameters, compute_bodies(scene, 0), end_time), accuracy)


def measure_mujoco(count: int, length: float, mass: float, end_time: int, step: float) -> float | None:
    if not importlib.util.find_spec("mujoco"):
        return None
    mujoco = importlib.import_module("mujoco")
    moment = mass * (length**2 + 0.01**2) / 12
    chain = ""
    for index in reversed(range(count)):
        inertial = f'<inertial mass="{mass}" pos="{length / 2} 0 0" diaginertia="{moment} {moment} {moment}"/>'
        chain = f'<body pos="{length if index else 0} 0 0"><joint axis="0 1 0"/>{inertial}{chain}</body>'
    option = f'<option timestep="{step}" integrator="RK4"><flag constraint="disable"/></option>'
    model = mujoco.MjModel.from_xml_string(f"<mujoco>{option}<worldbody>{chain}</worldbody></mujoco>")
    return measure_seconds(lambda: mujoco.mj_step(model, mujoco.MjData(model), round(end_time / step)), repeat_count=1)


def benchmark_chain(count: int, length: float, mass: float, end_time: int, peer_step: float) -> None:
    """A chain of hinged bars falls from y = 0, where its energy is 0. `peer_step` keeps MuJoCo's error near 10⁻⁶ J."""
    bars = [{"name": str(i), "shape": "block", "width": length, "height": 0.01, "mass": mass, "x": (i + 0.5) * length, "collides": False} for i in range(count)]
    hinges = [{"type": "hinge", "from": str(i), "to": str(i - 1), "anchor": [i * length, 0]} for i in range(1, count)]
    scene = {"lab": "workshop", "parameters": {"floor": False}, "bodies": bars, "links": [{"type": "hinge", "from": "0", "anchor": [0, 0]}, *hinges]}
    energy = json.loads(run_impetus(scene, end_time, "--json"))["energy"]["total"]
    print_result(f"A chain of {count} bars, {end_time} s", measure_impetus(scene, end_time), measure_mujoco(count, length, mass, end_time, peer_step), f"energy error {abs(energy):.1e} J")


def measure_launch(program: str) -> float:
    """Returns the seconds until `program` has drawn 90% of its final non-black pixels, by polling the Xvfb framebuffer."""
    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-br", "-noreset", "-fbdir", ".", "-screen", "0", "1920x1080x24"],
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert server.stdout
    home = os.path.abspath("home")
    environment = {"DISPLAY": ":" + server.stdout.readline().strip(), "HOME": home, "XDG_RUNTIME_DIR": home, "PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"}
    os.makedirs(home, 0o700, exist_ok=True)
    durations = []
    with open("Xvfb_screen0", "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen:
        pixel_offset = struct.unpack_from(">I", screen, 0)[0] + 12 * struct.unpack_from(">I", screen, 76)[0]
        for _ in range(6):
            start = time.perf_counter()
            process = subprocess.Popen([program], env=environment, stderr=subprocess.DEVNULL)
            pixel_counts = []
            while time.perf_counter() < start + 1.5:
                sample = screen[pixel_offset :: 4 * 1009]
                pixel_counts.append((time.perf_counter() - start, len(sample) - sample.count(0)))
                time.sleep(0.002)
            process.kill()
            process.wait()
            time.sleep(0.2)
            durations.append(next(sample_time for sample_time, count in pixel_counts if count > 0.9 * pixel_counts[-1][1]))
    server.terminate()
    server.wait()
    return sorted(durations[1:])[2]  # the median, excluding the first launch, which warms the caches


def main() -> None:
    random.seed(SEED)
    print(f"{'':34} {'ours, s':>9} {'peer, s':>9} {'ratio':>7}")
    benchmark_galaxy(100_000, "tree")
    benchmark_galaxy(4_000, "direct")
    benchmark_orbits("A comet, 2,000 orbits", create_comet_bodies(random.uniform(0.97, 0.99)), 2000 * 2 * math.pi)
    figure_eight_bodies = json.loads(subprocess.check_output([PROGRAM, "run", "gravity/figure-eight", "--until", "0", "--json"]))["bodies"]
    benchmark_orbits("The figure-eight, 300 periods", figure_eight_bodies, 300 * 6.3259)
    benchmark_box("A gas", 10_000, 20)
    benchmark_box("A gas", 50_000, 5)
    benchmark_box("A pile", 2_000, 15, gravity=9.81, restitution=0.4, friction=0.2)
    benchmark_chain(2, 1, 1, 300, 1e-3)
    benchmark_chain(20, 0.1, 0.1, 10, 4e-5)
    print_result("Launch to a drawn window", measure_launch(PROGRAM), measure_launch("step") if shutil.which("step") else None)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary_directory:
        os.chdir(temporary_directory)
        main()
